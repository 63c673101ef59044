#include "app/features/lan/RoomPage.h"

#include "app/features/lan/HostQuestion.h"
#include "app/net/RoomWords.h"
#include "app/store/cups/CupTexts.h"
#include "app/store/text/Names.h"
#include "app/ui/play/SeatMarks.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "gamecore/game/Seats.h"
#include "gamecore/party/Sides.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace quarters::lan {

namespace {

/// Those who would play if the match began now, in the order of their seats.
std::vector<party::Entrant> seatedIn(const party::Roster& roster)
{
    std::vector<party::Roster::Person> people = roster.computers;
    for (const party::Roster::Member& member : roster.members)
        people.insert(people.end(), member.people.begin(), member.people.end());
    std::ranges::stable_sort(people, {}, &party::Roster::Person::seat);
    std::vector<party::Entrant> seated;
    for (const party::Roster::Person& person : people) {
        if (person.seat)
            seated.push_back({.color = person.color, .team = person.team});
    }
    return seated;
}

} // namespace

RoomPage::RoomPage(Shell& shell, LocalPlayers& players, RoomClient& client, Host* host,
                   const PlayedLevels& played)
    : ConnectPage(shell.services(), host != nullptr ? tr("Your room") : tr("In a room"), {1100, 720})
    , m_players(players)
    , m_client(client)
    , m_host(host)
    , m_cup(new CupButton(shell, host != nullptr))
{
    setObjectName("roomPage");
    addContent(makeContent(new LevelsButton(shell, client, played)), {m_viewMatch, m_watch, m_ready});
    orderTabsByLayout(this);
    connect(m_ready, &QPushButton::clicked, this, &RoomPage::takeNextStep);
    connect(m_watch, &QPushButton::clicked, this, [this] { m_players.setWatching(!m_players.isWatching()); });
    connect(m_viewMatch, &QPushButton::clicked, this, &RoomPage::matchViewWanted);
    connect(m_panel, &JoinedPlayersPanel::doneTyping, m_ready, qOverload<>(&QWidget::setFocus));
    for (const auto signal : {&RoomClient::changed, &RoomClient::matchBegan, &RoomClient::matchEnded})
        connect(&client, signal, this, &RoomPage::showRoom);
    connect(&client, &RoomClient::ended, this, &RoomPage::showRoom);
    showRoom();
}

QLayout* RoomPage::makeContent(QWidget* levels)
{
    m_picture->setFraming(Playfield::Framing::Picture);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* left = new QWidget;
    auto* right = new QWidget;
    QBoxLayout* choice = layOutColumn(
        left, 6,
        {m_cupProgress, m_choice, m_goal, {m_picture, 1}, m_offer, makeRow({m_cup, levels, spareRoom})});
    QBoxLayout* people = layOutColumn(right, 6, {{m_roster, 1}, m_panel});
    QBoxLayout* row = makeRow({{left, 4}, {right, 5}});
    row->setSpacing(20);
    auto* page = new QVBoxLayout;
    if (m_host != nullptr)
        addHostsParts(*page, *choice, *people);
    page->addLayout(row, 1);
    return page;
}

void RoomPage::addHostsParts(QBoxLayout& page, QBoxLayout& choice, QBoxLayout& people)
{
    RoomServer& server = m_host->server();
    for (HostQuestion* question :
         {HostQuestion::aboutCallers(*m_host, this), HostQuestion::aboutOffers(server, this)}) {
        connect(question, &HostQuestion::answered, this, qOverload<>(&QWidget::setFocus));
        page.addWidget(question);
    }

    m_picker = new ChoicePicker(services(), server.room().choice().plan());
    connect(m_picker, &ChoicePicker::chosen, this, [this](const MatchPlan& plan) {
        m_host->server().changeProgramme([&plan](party::Programme& programme) { programme.choose(plan); });
    });
    choice.insertWidget(0, m_picker);
    connect(m_cup, &CupButton::cupChosen, this, &RoomPage::cupChosen);
    connect(m_cup, &CupButton::cupChosen, this, qOverload<>(&QWidget::setFocus));
    connect(m_cup, &CupButton::skipWanted, this,
            [this] { m_host->server().changeProgramme(&party::Programme::skipCupRound); });
    connect(m_cup, &CupButton::stopWanted, this,
            [this] { m_host->server().changeProgramme(&party::Programme::dropCup); });

    QStringList addresses;
    for (const Endpoint& endpoint : m_host->endpoints().mid(0, 4))
        addresses << endpoint.toString();
    QLabel* address
        = withName("lanAddress", makeRemark(TextRole::Body, addresses.join(QStringLiteral("   "))));
    address->setTextInteractionFlags(Qt::TextSelectableByMouse);
    choice.addLayout(makeRow({makeLabel(tr("Address"), TextRole::Caption), {address, 1}}));
    m_lock = withName("lockRoom", new QCheckBox(tr("Lock the room")));
    m_lock->setToolTip(tr("Nobody new can join. Those who were here before can come back."));
    connect(m_lock, &QCheckBox::clicked, m_host, &Host::setLocked);
    choice.addWidget(m_lock);
    m_waits = withName("waitForAll", new QCheckBox(tr("Always wait for a lost link")));
    m_waits->setToolTip(
        tr("A duel always waits. Otherwise a larger match goes on while somebody's link is down."));
    connect(m_waits, &QCheckBox::clicked, this, [&server](bool waits) {
        server.change([waits](party::HostRoom& room) { room.setWaitsForAll(waits); });
    });
    choice.addWidget(m_waits);

    m_hostButtons = new HostButtons(server, *m_roster);
    connect(m_hostButtons, &HostButtons::removed, this, qOverload<>(&QWidget::setFocus));
    people.insertWidget(1, m_hostButtons);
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

void RoomPage::takeNextStep()
{
    if (m_client.isConnected())
        m_client.act([](party::MemberRoom& room) { room.setReady(!room.isReady()); });
    else
        emit otherRoomWanted();
}

void RoomPage::showRoom()
{
    showChoice();
    showPicture();
    m_roster->display(m_client.room());
    m_roster->setEnabled(m_client.isConnected());
    showStatus();
}

void RoomPage::showChoice()
{
    const party::Choice& choice = m_client.room().choice();
    const party::CupTable& cup = m_client.room().cup();
    m_cup->setTable(cup);
    m_cupProgress->setText(progressOf(cup));
    m_cupProgress->setVisible(cup.isUnderWay());
    m_choice->setText(describe(choice.game->title, choice.presetName));
    m_choice->setVisible(m_picker == nullptr || cup.isUnderWay());
    if (m_picker != nullptr) {
        m_picker->setHidden(cup.isUnderWay());
        if (m_pictured.first != choice.number)
            m_picker->setCurrent(m_host->server().room().choice().plan());
    }
    m_offer->setText(offerNews());
    m_offer->setHidden(m_offer->text().isEmpty());
}

void RoomPage::showPicture()
{
    const party::Choice& choice = m_client.room().choice();
    const std::vector<party::Entrant> seated = seatedIn(m_client.room().roster());
    if (std::exchange(m_pictured, {choice.number, seated}) == std::pair(choice.number, seated))
        return;
    const GameDefinition& game = *choice.game;
    Setup setup = Setup::of(game, withSeats(game, choice.rules, static_cast<int>(seated.size())), 1);
    const bool isFilled = setup.format().seats == std::ssize(seated);
    if (isFilled)
        formSides(setup, seated);
    m_picture->setSeatColors(isFilled ? colorsOf(seated, setup.format()) : std::vector<Color>());
    m_picture->setScenery(choice.briefing.scenery);
    m_picture->display(openingOf(setup));
    const QString goal = shownGoal(game.rules.goalOf(setup.rules), choice.briefing.goal);
    m_goal->setText(goal.isEmpty() ? translated(game.tagline) : goal);
    m_panel->setGame(game);
    services().look.setAccent(game.accent);
}

QString RoomPage::offerNews() const
{
    switch (m_client.offerState()) {
    case OutgoingOffer::State::Offered:
        return tr("The host has yet to answer your offer.");
    case OutgoingOffer::State::Declined:
        return tr("The host has declined your level.");
    case OutgoingOffer::State::Accepted:
    case OutgoingOffer::State::None:
        break;
    }
    return {};
}

void RoomPage::showStatus()
{
    const party::MemberRoom& room = m_client.room();
    const bool isConnected = m_client.isConnected();
    const bool hasSeats = room.isPlaying() && room.match()->hasSeats();
    const QString news = nextMatchNews(room);
    if (!isConnected)
        showProblem(tr("Disconnected"), m_client.cause());
    else if (m_client.isCallingAgain())
        showActivity(tr("Calling the host again…"),
                     tr("The link has dropped. Your place is kept for 30 seconds."));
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
        m_lock->setChecked(m_host->isLocked());
        m_waits->setChecked(m_host->server().room().waitsForAll());
        m_hostButtons->refresh();
    }
}

} // namespace quarters::lan
