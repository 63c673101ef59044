#include "app/features/lan/RoomPage.h"

#include "app/features/lan/CallerQuestion.h"
#include "app/features/lan/RoomWords.h"
#include "app/shell/ChoicePicker.h"
#include "app/store/text/Names.h"
#include "app/ui/play/SeatMarks.h"
#include "editor/shared/widgets/Layouts.h"
#include "gamecore/game/Seats.h"

#include "editor/shared/text/Translated.h"
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>

namespace quarters::lan {

RoomPage::RoomPage(Services& services, LocalPlayers& players, RoomClient& client, Host* host)
    : ConnectPage(services, host != nullptr ? tr("Your room") : tr("In a room"), {1100, 720})
    , m_players(players)
    , m_client(client)
    , m_host(host)
{
    setObjectName("roomPage");
    addContent(makeContent(), {m_viewMatch, m_watch, m_ready});
    orderTabsByLayout(this);
    connect(m_ready, &QPushButton::clicked, this, &RoomPage::takeNextStep);
    connect(m_watch, &QPushButton::clicked, this, [this] { m_players.setWatching(!m_players.isWatching()); });
    connect(m_viewMatch, &QPushButton::clicked, this, &RoomPage::matchViewWanted);
    connect(m_panel, &JoinedPlayersPanel::doneTyping, m_ready, qOverload<>(&QWidget::setFocus));
    connect(m_roster, &QTreeWidget::itemSelectionChanged, this, &RoomPage::showStatus);
    for (const auto signal : {&RoomClient::changed, &RoomClient::matchBegan, &RoomClient::matchEnded})
        connect(&client, signal, this, &RoomPage::showRoom);
    connect(&client, &RoomClient::ended, this, &RoomPage::showRoom);
    showRoom();
}

QLayout* RoomPage::makeContent()
{
    m_picture->setFraming(Playfield::Framing::Picture);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* left = new QWidget;
    auto* right = new QWidget;
    QBoxLayout* choice = layOutColumn(left, 6, {m_choice, m_goal, {m_picture, 1}});
    QBoxLayout* people = layOutColumn(right, 6, {{m_roster, 1}, m_panel});
    if (m_host != nullptr) {
        const party::Choice& now = m_host->server().room().choice();
        auto* picker = new ChoicePicker(
            services(), {Setup::of(*now.game, now.rules, 0), {}, now.presetName, {}, now.briefing});
        connect(picker, &ChoicePicker::chosen, this, [this](const MatchPlan& plan) {
            m_host->server().change([&plan](party::HostRoom& room) { room.choose(plan); });
        });
        m_choice->hide();
        choice->insertWidget(0, picker);
        QStringList addresses;
        for (const Endpoint& endpoint : m_host->endpoints().mid(0, 4))
            addresses << endpoint.toString();
        QLabel* address
            = withName("lanAddress", makeRemark(TextRole::Body, addresses.join(QStringLiteral("   "))));
        address->setTextInteractionFlags(Qt::TextSelectableByMouse);
        choice->addLayout(makeRow({makeLabel(tr("Address"), TextRole::Caption), {address, 1}}));
        m_lock = withName("lockRoom", new QCheckBox(tr("Lock the room")));
        m_lock->setToolTip(tr("Nobody new can join. Those who were here before can come back."));
        connect(m_lock, &QCheckBox::clicked, m_host, &Host::setLocked);
        choice->addWidget(m_lock);
        people->insertLayout(1, makeHostButtons());
    }
    QBoxLayout* row = makeRow({{left, 4}, {right, 5}});
    row->setSpacing(20);
    auto* column = new QVBoxLayout;
    if (m_host != nullptr) {
        auto* question = new CallerQuestion(*m_host, this);
        connect(question, &CallerQuestion::answered, this, qOverload<>(&QWidget::setFocus));
        column->addWidget(question);
    }
    column->addLayout(row, 1);
    return column;
}

/// This is no focus proxy, because with one Tab would circle between the last two buttons.
void RoomPage::focusInEvent(QFocusEvent* /*event*/)
{
    (m_ready->isHidden() ? m_viewMatch : m_ready)->setFocus();
}

/// Escape does what the Back button does, which may ask first.
void RoomPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        emit backRequested();
    else
        event->ignore();
}

QLayout* RoomPage::makeHostButtons()
{
    auto* kinds = withName("computerKinds", new QMenu(this));
    connect(kinds, &QMenu::aboutToShow, this, [this, kinds] {
        kinds->clear();
        for (const PlayerKind& kind : m_host->server().room().choice().game->players) {
            kinds->addAction(translated(kind.label), this, [this, key = kind.key] {
                m_host->server().change([&key](party::HostRoom& room) { room.addComputer(key); });
            });
        }
    });
    QPushButton* add = withName("addComputer", makeButton(tr("Add computer")));
    add->setMenu(kinds);
    m_remove = withName("removeMember", makeButton(tr("Remove")));
    m_remove->setToolTip(tr("Removes the guest or computer player that is selected above."));
    connect(m_remove, &QPushButton::clicked, this, &RoomPage::removePicked);
    m_startNow = withName("startNow", makeButton(tr("Start now")));
    m_startNow->setToolTip(tr("Those who are not ready will watch."));
    connect(m_startNow, &QPushButton::clicked, this, [this] {
        m_host->server().change(m_host->server().room().isPlaying() ? &party::HostRoom::breakOff
                                                                    : &party::HostRoom::startWithTheReady);
    });
    return makeRow({add, m_remove, spareRoom, m_startNow});
}

void RoomPage::takeNextStep()
{
    if (m_client.isConnected())
        m_client.act([](party::MemberRoom& room) { room.setReady(!room.isReady()); });
    else
        emit otherRoomWanted();
}

void RoomPage::removePicked()
{
    const auto [guest, computer] = m_roster->picked();
    setFocus();
    if (guest)
        m_host->server().remove(*guest);
    else if (computer)
        m_host->server().change([place = *computer](party::HostRoom& room) { room.removeComputer(place); });
}

void RoomPage::showRoom()
{
    const party::MemberRoom& room = m_client.room();
    std::set<party::MemberId> playing;
    for (int seat = 0; room.isPlaying() && seat < room.match()->match().format().seats; ++seat) {
        if (const auto member = room.match()->begin().seats[seat].member;
            member && !room.match()->match().hasLeft(seat))
            playing.insert(*member);
    }
    m_roster->setPlaying(std::move(playing));
    showChoice();
    m_roster->display(m_client.isConnected() ? room.roster() : party::Roster(), *room.choice().game,
                      m_picture->frame());
    showStatus();
}

void RoomPage::showChoice()
{
    const party::Choice& choice = m_client.room().choice();
    const party::Roster& roster = m_client.room().roster();
    auto candidates = static_cast<int>(roster.computers.size());
    for (const party::Roster::Member& member : roster.members)
        candidates += static_cast<int>(member.people.size());
    if (std::exchange(m_pictured, {choice.number, candidates}) == std::pair(choice.number, candidates))
        return;
    const GameDefinition& game = *choice.game;
    const Setup setup = Setup::of(game, withSeats(game, choice.rules, candidates), 1);
    m_picture->setScenery(choice.briefing.scenery);
    m_picture->display(openingOf(setup));
    m_choice->setText(describe(game.title, choice.presetName));
    const QString goal = shownGoal(game.rules.goalOf(setup.rules), choice.briefing.goal);
    m_goal->setText(goal.isEmpty() ? translated(game.tagline) : goal);
    m_panel->setGame(game);
    services().look.setAccent(game.accent);
}

void RoomPage::showStatus()
{
    const party::MemberRoom& room = m_client.room();
    const bool isConnected = m_client.isConnected();
    const bool hasSeats = room.isPlaying() && room.match()->hasSeats();
    const QString news = nextMatchNews(room);
    if (!isConnected)
        showProblem(tr("Disconnected"), m_client.cause());
    else if (hasSeats)
        showActivity(tr("A match is under way"), {});
    else if (room.isPlaying())
        showActivity(tr("A match is under way"), tr("Press Ready to play in the next one."));
    else if (m_host != nullptr && room.roster().members.size() < 2 && room.roster().computers.empty())
        showActivity(
            tr("Waiting for players…"),
            tr("On the other computers, choose Join. If this room is not listed there, type the address."));
    else
        showActivity(room.isReady() ? tr("You are ready") : tr("Press Ready to play"),
                     news.isEmpty() ? tr("The match starts when every player is ready.") : news);

    const QString readiness = room.isReady() ? tr("Not ready") : tr("Ready");
    m_ready->setText(isConnected ? readiness : tr("Find a game"));
    m_watch->setText(m_players.isWatching() ? tr("Take a seat") : tr("Only watch"));
    m_ready->setVisible(!hasSeats);
    m_watch->setVisible(isConnected && !hasSeats);
    m_panel->setVisible(isConnected && !hasSeats && !m_players.isWatching());
    m_viewMatch->setVisible(isConnected && room.isPlaying());
    if (m_host != nullptr) {
        const party::HostRoom& hosted = m_host->server().room();
        m_lock->setChecked(m_host->isLocked());
        m_remove->setEnabled(m_roster->picked() != RosterView::Pick());
        m_startNow->setText(hosted.isPlaying() ? tr("End the match") : tr("Start now"));
        m_startNow->setEnabled(hosted.isPlaying() || hosted.canStartWithTheReady());
    }
}

} // namespace quarters::lan
