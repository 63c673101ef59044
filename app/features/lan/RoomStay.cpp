#include "app/features/lan/RoomStay.h"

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

RoomStay::RoomStay(Shell& shell, LocalPlayers& players, Host* host, QObject* parent)
    : RoomStay(shell, players, host->keeper().attendance(), host, parent)
{
    host->setParent(this);
    connect(host, &Host::olderGuestTurnedAway, this, [this] {
        m_shell.notify(
            tr("Somebody with an older Quarters could not join. They need a newer version for this room."));
    });
}

RoomStay::RoomStay(Shell& shell, LocalPlayers& players, Attendance* attendance, QObject* parent)
    : RoomStay(shell, players, *attendance, nullptr, parent)
{
    attendance->setParent(this);
}

RoomStay::RoomStay(Shell& shell, LocalPlayers& players, Attendance& attendance, Host* host, QObject* parent)
    : QObject(parent)
    , m_shell(shell)
    , m_players(players)
    , m_attendance(attendance)
    , m_host(host)
{
    connect(&players, &LocalPlayers::changed, this, [this] { m_attendance.act(&party::Visit::reintroduce); });
    connect(&attendance, &Attendance::matchBegan, this, &RoomStay::showMatch);
    connect(&attendance, &Attendance::matchEnded, this, &RoomStay::enterResult);
    connect(&m_page, &Page::closed, this, [this] {
        if (m_driver)
            m_services.matches.close(m_driver);
        disconnect(&m_attendance, &Attendance::matchBegan, this, nullptr);
        deleteLater();
    });
    m_page.setSubject([this] {
        const party::Choice& choice = m_attendance.visit().choice();
        return MatchPlan{
            Setup::of(*choice.game, choice.rules, 0), {}, choice.presetName, Origin::Lan, choice.hint};
    });
}

QWidget* RoomStay::makePage()
{
    auto* page = new RoomPage(m_services, m_players, m_attendance, m_host);
    connect(page, &RoomPage::backRequested, &m_shell, &Shell::goBack);
    connect(page, &RoomPage::matchViewWanted, this, &RoomStay::showMatch);
    connect(page, &RoomPage::otherRoomWanted, this, &RoomStay::otherRoomWanted);
    return page;
}

void RoomStay::showMatch()
{
    const party::Follower& match = *m_attendance.visit().match();
    // One who only watches is not torn away from something else.
    if (!match.hasSeats() && !m_driver && !m_shell.isOnTop(m_page))
        return;
    if (m_driver)
        m_services.matches.close(m_driver);
    m_shell.showPage(m_page); // So that no page lies under the match whose shortcut would close it.
    auto* driver = new RoomDriver(m_attendance, m_host != nullptr ? &m_host->keeper() : nullptr,
                                  match.hasSeats() ? m_players.seatingIn(match) : Seating());
    m_driver = driver;
    connect(driver, &Driver::shownOn, this, [driver](MatchPage& page) { addNewsLine(page, *driver); });
    connect(driver, &Driver::closed, this, [this] { m_driver = nullptr; });
    connect(driver, &RoomDriver::seatWanted, this, [this] {
        m_players.setWatching(false);
        m_attendance.act([](party::Visit& visit) { visit.setReady(true); });
    });
    m_services.matches.open(driver);
}

void RoomStay::enterResult()
{
    if (const party::Follower& match = *m_attendance.visit().match(); match.hasResult())
        m_services.scores.finish(
            KeptGames::newId(), {match.replay(), party::resultOf(match.match()), seatNamesOf(match.begin())});
}

} // namespace quarters::lan
