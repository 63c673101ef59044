#include "app/features/lan/RoomController.h"

#include "app/features/lan/RoomPage.h"
#include "app/net/Names.h"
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
    connect(&client, &RoomClient::matchBegan, this, &RoomController::showMatch);
    connect(&client, &RoomClient::matchEnded, this, &RoomController::enterResult);
    connect(&m_page, &Page::closed, this, [this] {
        if (m_driver)
            m_services.matches.close(m_driver);
        disconnect(&m_client, &RoomClient::matchBegan, this, nullptr);
        deleteLater();
    });
    m_page.setSubject([this] {
        const party::Choice& choice = m_client.room().choice();
        return MatchPlan{
            Setup::of(*choice.game, choice.rules, 0), {}, choice.presetName, Origin::Lan, choice.hint};
    });
}

QWidget* RoomController::makePage()
{
    auto* page = new RoomPage(m_services, m_players, m_client, m_host);
    connect(page, &RoomPage::backRequested, &m_shell, &Shell::goBack);
    connect(page, &RoomPage::matchViewWanted, this, &RoomController::showMatch);
    connect(page, &RoomPage::otherRoomWanted, this, &RoomController::otherRoomWanted);
    return page;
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
    auto* driver = new RoomDriver(m_client, m_host != nullptr ? &m_host->server() : nullptr,
                                  match.hasSeats() ? m_players.seatingIn(match) : Seating());
    m_driver = driver;
    connect(driver, &Driver::shownOn, this, [driver](MatchPage& page) { addNewsLine(page, *driver); });
    connect(driver, &Driver::closed, this, [this] { m_driver = nullptr; });
    connect(driver, &RoomDriver::seatWanted, this, [this] {
        m_players.setWatching(false);
        m_client.act([](party::MemberRoom& room) { room.setReady(true); });
    });
    m_services.matches.open(driver);
}

void RoomController::enterResult()
{
    const party::MemberMatch& match = *m_client.room().match();
    if (!match.hasResult() || match.seats().empty())
        return;
    PlayedGame game{match.replay(), party::resultOf(match.match()), seatNamesOf(match.begin())};
    game.owners.fill(remoteOwner);
    for (const Seating here = m_players.seatingIn(match); const Seating::Place& place : here.places)
        game.owners[place.seat] = place.owner;
    m_services.scores.finish(KeptGames::newId(), game);
}

} // namespace quarters::lan
