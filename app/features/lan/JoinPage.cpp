#include "app/features/lan/JoinPage.h"

#include "editor/shared/text/Translated.h"

#include <QKeyEvent>

#include <algorithm>

namespace quarters::lan {

namespace {

constexpr int maxRecentHosts = 5;

/// Newest first, with spaces between them.
Setting<QString> recentHostsSetting()
{
    return {QStringLiteral("lan/recentHosts"), {}};
}

} // namespace

JoinPage::JoinPage(Services& services, const LocalPlayers& players, const QString& address)
    : ConnectPage(services, tr("Join a LAN game"))
    , m_players(players)
{
    setObjectName("joinPage");
    m_join->setObjectName("joinHost");
    addContent(makeContent(), {m_join});
    setFocusProxy(m_list);
    m_address->setText(address);

    connect(m_join, &QPushButton::clicked, this, &JoinPage::joinChoice);
    connect(m_address, &QLineEdit::textEdited, this, &JoinPage::showSearch);
    const auto chooseFromList = [this] {
        m_address->clear();
        showSearch();
    };
    connect(m_list, &QListWidget::currentRowChanged, this, chooseFromList);
    connect(m_list, &QListWidget::pressed, this, chooseFromList);
    connect(m_list, &QListWidget::doubleClicked, this, &JoinPage::joinChoice);

    showSearch();
    if (!address.isEmpty())
        joinChoice();
}

QLayout* JoinPage::makeContent()
{
    m_list->setObjectName("lanHosts");
    m_list->setAccessibleName(tr("Games on this network"));
    m_address->setObjectName("lanAddress");
    m_address->setAccessibleName(tr("Or type the host's name or address"));
    m_address->setPlaceholderText(m_address->accessibleName());
    m_address->setMaxLength(300);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(m_list, 1);
    column->addWidget(m_address);
    return column;
}

void JoinPage::showEvent(QShowEvent* /*event*/)
{
    try {
        m_finder = std::make_unique<HostFinder>(network(), this);
        connect(m_finder.get(), &HostFinder::changed, this, &JoinPage::showHosts);
    } catch (const Refusal& refusal) {
        fail(translated(refusal.problems()));
    }
    showHosts();
}

void JoinPage::hideEvent(QHideEvent* /*event*/)
{
    m_finder.reset();
}

void JoinPage::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat())
        m_join->click();
    else
        event->ignore();
}

void JoinPage::showHosts()
{
    std::vector<HostList::Row> rows;
    if (m_finder) {
        for (const FoundHost& host : m_finder->hosts())
            rows.push_back(rowFor(host));
    }
    std::ranges::stable_partition(rows, &HostList::Row::isOpen);
    for (const Endpoint& recent : recentHosts()) {
        if (std::ranges::count(rows, recent, &HostList::Row::endpoint) == 0)
            rows.push_back({recent, recent.toString(), tr("Joined before")});
    }
    m_list->setRows(std::move(rows));
    if (m_attempt == nullptr && !m_showsProblem)
        showSearch();
}

HostList::Row JoinPage::rowFor(const FoundHost& host) const
{
    const Announcement& heard = host.announcement;
    const GameList& games = services().games;
    const auto game = std::ranges::find(games, heard.game, &GameDefinition::id);
    HostList::Row row{host.endpoint, QString::fromStdString(heard.name),
                      game == games.end() ? QString() : describe((*game)->title, heard.presetName),
                      host.endpoint.toString(), host.isOpen()};
    if (!host.isOtherVersion())
        row.detail = (heard.isPlaying ? tr("%1  ·  %n player(s), playing", nullptr, heard.people)
                                      : tr("%1  ·  %n player(s), between matches", nullptr, heard.people))
                         .arg(row.detail);
    if (!host.isOpen())
        row.note = host.isOtherVersion() ? tr("Different version") : tr("Full or locked");
    return row;
}

void JoinPage::showSearch()
{
    dropAttempt();
    m_showsProblem = false;
    m_join->setText(tr("Join"));
    if (std::ranges::any_of(m_list->rows(), &HostList::Row::isOpen))
        showActivity(tr("Choose a game"), tr("Press Enter to join it."));
    else
        showActivity(tr("Looking for games…"),
                     tr("On the other computer, choose Host. If its game is not listed, type the address "
                        "that it shows: this computer's firewall may be blocking the search."));
}

void JoinPage::joinChoice()
{
    try {
        if (!m_address->text().trimmed().isEmpty())
            join(Endpoint::parse(m_address->text()));
        else if (const auto chosen = m_list->chosen())
            join(*chosen);
    } catch (const Refusal& refusal) {
        fail(translated(refusal.problems()));
    }
}

void JoinPage::join(const Endpoint& host)
{
    dropAttempt();
    m_attempt = new JoinAttempt(network(), services().games, host, m_players.hello(),
                                m_players.signupSource(), this);
    connect(m_attempt, &JoinAttempt::waitingForHost, this, [this] {
        showActivity(tr("Waiting for the host…"), tr("The host is being asked whether to let you in."));
    });
    connect(m_attempt, &JoinAttempt::failed, this, &JoinPage::fail);
    connect(m_attempt, &JoinAttempt::entered, this, [this, host](RoomClient* client) {
        remember(host);
        emit entered(client);
    });
    showActivity(tr("Joining…"), host.toString());
}

void JoinPage::dropAttempt()
{
    if (JoinAttempt* attempt = std::exchange(m_attempt, nullptr)) {
        attempt->disconnect(this);
        attempt->deleteLater();
    }
}

void JoinPage::fail(const QString& cause)
{
    dropAttempt();
    m_showsProblem = true;
    m_join->setText(tr("Try again"));
    showProblem(tr("Cannot join"), cause);
}

std::vector<Endpoint> JoinPage::recentHosts() const
{
    std::vector<Endpoint> hosts;
    for (const QString& text :
         services().settings.get(recentHostsSetting()).split(u' ').mid(0, maxRecentHosts)) {
        try {
            hosts.push_back(Endpoint::parse(text));
        } catch (const Refusal&) {
            continue; // A damaged setting reads as none.
        }
    }
    return hosts;
}

void JoinPage::remember(const Endpoint& host)
{
    QStringList texts{host.toString()};
    for (const Endpoint& recent : recentHosts()) {
        if (recent != host && texts.size() < maxRecentHosts)
            texts << recent.toString();
    }
    services().settings.set(recentHostsSetting(), texts.join(u' '));
}

} // namespace quarters::lan
