#include "app/features/lan/RoomController.h"

#include "app/cups/CupPage.h"
#include "app/features/lan/HostQuestion.h"
#include "app/features/lan/RoomPage.h"
#include "app/ui/play/MatchPage.h"

namespace quarters::lan {
namespace {

void addNewsLine(MatchPage& page, const RoomDriver& driver)
{
    QLabel* line = withName("lanLink", makeLabel(driver.news(), TextRole::Muted));
    line->setAlignment(Qt::AlignRight);
    line->setContentsMargins(16, 6, 16, 0);
    line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    page.addHeader(line);
    auto* timer = new QTimer(line);
    timer->callOnTimeout(line, [line, &driver] { line->setText(driver.news()); });
    timer->start(250);
}

} // namespace

RoomController::RoomController(Shell& shell, LocalPlayers& players, Host* host, QObject* parent)
    : RoomController(shell, players, host->server().client(), host, parent)
{
    host->setParent(this);
    connect(&m_client, &RoomClient::changed, this, &RoomController::keepCup);
    connect(host, &Host::callerWaits, this, [this](const Caller& caller) {
        if (!m_shell.isOnTop(m_page) && !m_shell.isOnTop(m_pageOverMatch))
            m_shell.notify(HostQuestion::textFor(caller) + u' ' + tr("You can answer on the room's page."));
    });
    connect(host, &Host::otherVersionRefused, this,
            [this](const QString& cause) { m_shell.notify(tr("Somebody could not join. %1").arg(cause)); });
}

RoomController::RoomController(Shell& shell, LocalPlayers& players, RoomClient* client, QObject* parent)
    : RoomController(shell, players, *client, nullptr, parent)
{
    client->setParent(this);
}

RoomController::RoomController(Shell& shell, LocalPlayers& players, RoomClient& client, Host* host,
                               QObject* parent)
    : QObject(parent)
    , m_shell(shell)
    , m_players(players)
    , m_client(client)
    , m_host(host)
{
    connect(&players, &LocalPlayers::changed, this,
            [this] { m_client.act(&party::MemberRoom::renewSignup); });
    connect(&client, &RoomClient::matchBegan, this, &RoomController::beginMatch);
    connect(&client, &RoomClient::memberArrived, this,
            [this](const QString& name) { m_shell.notify(tr("%1 has joined the room.").arg(name)); });
    connect(&m_page, &Page::closed, this, [this] {
        if (m_driver)
            m_services.matches.close(m_driver);
        disconnect(&m_client, &RoomClient::matchBegan, this, nullptr);
        deleteLater();
    });
    m_page.setSubject([this] { return m_client.room().choice().plan(); });
}

bool RoomController::mayClose(const std::function<void()>& close)
{
    if (m_host == nullptr || !m_host->server().room().isPlaying())
        return true;
    askToConfirm(m_shell,
                 tr("A match is under way. If you close the room, the match is broken off, and each player "
                    "keeps the score so far."),
                 tr("Close the room"), [host = QPointer(m_host), close] {
                     if (!host)
                         return;
                     host->server().change(&party::HostRoom::breakOff);
                     close();
                 });
    return false;
}

RoomPage* RoomController::makeRoomPage()
{
    auto* page = new RoomPage(m_shell, m_players, m_client, m_host, m_played);
    connect(page, &RoomPage::cupChosen, this, &RoomController::holdCup);
    connect(page, &RoomPage::otherRoomWanted, this, &RoomController::otherRoomWanted);
    return page;
}

QWidget* RoomController::makeMainPage()
{
    RoomPage* page = makeRoomPage();
    connect(page, &RoomPage::matchViewWanted, this, &RoomController::showMatch);
    connect(page, &RoomPage::backRequested, this, [this] {
        const auto close = [this] { m_shell.closePage(m_page); };
        if (mayClose(close))
            close();
    });
    return page;
}

QWidget* RoomController::makePageOverMatch()
{
    RoomPage* page = makeRoomPage();
    connect(page, &RoomPage::matchViewWanted, &m_shell, &Shell::goBack);
    connect(page, &RoomPage::backRequested, &m_shell, &Shell::goBack);
    return page;
}

void RoomController::holdCup(const KeptCup& cup)
{
    m_cupPath = cup.path;
    m_host->server().changeProgramme([&cup](party::Programme& programme) { programme.holdCup(cup.cup); });
}

void RoomController::keepCup()
{
    const party::Programme& programme = m_host->server().room().programme();
    const std::optional<party::Cup>& cup = programme.cup();
    if (std::exchange(m_keptCupVersion, programme.cupVersion()) != programme.cupVersion() && cup)
        keepCupOrTell(m_shell, m_cupPath, *cup);
}

void RoomController::beginMatch()
{
    const party::MemberMatch& match = *m_client.room().match();
    m_seating = m_players.seatingIn(match);
    notePlayed(m_played, m_client.room());
    m_recorder.reset();
    if (match.hasSeats())
        m_recorder.emplace(m_services.scores, m_client, m_seating);
    showMatch();
}

void RoomController::showMatch()
{
    const party::MemberMatch& match = *m_client.room().match();
    // One who only watches is not torn away from something else.
    if (!match.hasSeats() && !m_driver && !m_shell.isOnTop(m_page))
        return;
    if (m_driver)
        m_services.matches.close(m_driver);
    m_shell.showPage(m_page); // This closes other pages, whose shortcuts would otherwise close the match.
    m_driver = new RoomDriver(m_client, m_host != nullptr ? &m_host->server() : nullptr,
                              match.hasSeats() ? m_seating : Seating{.colors = m_seating.colors});
    connectDriver(m_driver);
    m_services.matches.open(m_driver);
}

void RoomController::connectDriver(RoomDriver* driver)
{
    connect(driver, &Driver::shownOn, this, [driver](MatchPage& page) { addNewsLine(page, *driver); });
    connect(driver, &Driver::closed, this, [this] {
        m_driver = nullptr;
        m_shell.closePage(m_pageOverMatch);
    });
    connect(driver, &RoomDriver::seatWanted, this, [this] {
        m_players.setWatching(false);
        m_client.act([](party::MemberRoom& room) { room.setReady(true); });
    });
    connect(driver, &RoomDriver::roomPageWanted, this, [this] { m_shell.showPage(m_pageOverMatch); });
    connect(driver, &RoomDriver::podiumWanted, this, [this] {
        m_shell.showPage(m_page);
        CupPage::open(m_shell, m_client.room().cup());
    });
    connect(driver, &RoomDriver::keepingWanted, this,
            [this](const PlayedGame& game) { m_services.scores.finish(KeptGames::newId(), game); });
    connect(driver, &RoomDriver::leavingWanted, this, [this, match = QPointer(driver)] {
        askToConfirm(m_shell, tr("If you leave the match, you resign it."), tr("Resign"),
                     [&matches = m_services.matches, match] { matches.close(match); });
    });
}

} // namespace quarters::lan
