// The real window in a room, with other members whom the test plays.
#include "app/features/lan/HostList.h"
#include "app/features/lan/RoomDriver.h"
#include "app/features/lan/RosterView.h"
#include "tests/app/features/lan/LanWindow.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace quarters::test {

class RoomWindowTest : public QObject {
    Q_OBJECT

    using Phase = Driver::Phase;

    /// The host presses nothing, and is ready.
    static const party::MemberRoom& standBy(const Hosting& host)
    {
        host.sayReady();
        return host.room();
    }

private slots:
    void init()
    {
        forgetUserData();
        prepareLanTest();
    }

    void joinEnterAndReadyLeadToAMatchThatIsKeptAndPlayedAgain()
    {
        Hosting host(unhurried, {"width=40", "height=5", "movesPerSecond=2", "roundsToWin=1"},
                     "<b>Hanna</b>");
        const party::MemberRoom& theirs = standBy(host);
        Player player;
        player.click("join");
        QVERIFY(shows(player, "lanStatus", "Choose a game"));
        QCOMPARE(player.find<lan::HostList>("lanHosts")->rows().front().detail,
                 "Blockade: Trial  ·  1 player, between matches");
        player.tap(Qt::Key_Return);
        QVERIFY(shows(player, "lanAdvice", "Ready to play: <b>Hanna</b>"));
        player.tap(Qt::Key_Return);
        QVERIFY(eventually([&] { return theirs.isPlaying() && theirs.match()->match().ticks() > 0; }));
        QVERIFY(player.find("youPointer") != nullptr);
        player.tap(Qt::Key_Up);
        QVERIFY(reaches(player, Phase::Over));
        QCOMPARE(player.textOf("overlayTitle"), "You lose");
        QVERIFY(eventually([] { return runCli({"scores"}).output.contains("<b>Hanna</b>"); }));

        QVERIFY(eventually([&] { return player.find("ready")->hasFocus(); }));
        player.tap(Qt::Key_Return);
        QVERIFY(shows(player, "overlayDetail", "Waiting for <b>Hanna</b>"));
        standBy(host);
        QVERIFY(reaches(player, Phase::Playing));
    }

    void theHostChoosesAddsAComputerAndRemovesAGuest()
    {
        Player player({.host = true, .port = 0});
        const Joining guest(addressShown(player), "Gus", 2);
        const Joining pest(addressShown(player), "Pest");
        QVERIFY(guest.isIn() && pest.isIn() && lists(player, 4));
        auto* roster = player.find<QTreeWidget>("roster");
        roster->setCurrentItem(roster->findItems("Pest", Qt::MatchExactly, 1).at(0));
        player.click("removeMember");
        QVERIFY(pest.ending().contains("removed"));

        player.find("partyGame")->setFocus();
        player.tap(Qt::Key_Down);
        player.tap(Qt::Key_Down);
        QVERIFY(eventually([&] { return guest.room().choice().presetName == "Squadron"; }));
        QMenu* kinds = player.find<QPushButton>("addComputer")->menu();
        emit kinds->aboutToShow();
        kinds->actions().last()->trigger();
        guest.sayReady();
        player.click("ready");
        QVERIFY(eventually([&] { return guest.room().isPlaying(); }));
        QVERIFY(guest.room().match()->begin().plan.lineup == (Lineup{"", "", "", "expert"}));
        QVERIFY(guest.room().match()->match().format().kind == MatchKind::Cooperate);
    }

    void aSecondPersonAtTheComputerJoinsByTheirKeysAndSteersTheirOwnSeat()
    {
        Hosting host(unhurried, slowMatch);
        const party::MemberRoom& theirs = standBy(host);
        Player player({.join = host.endpoint().toString()});
        QVERIFY(lists(player, 2));
        player.type("wave"); // Letters of two other sets, which are typed and not held.
        player.hold(Qt::Key_J);
        QVERIFY(lists(player, 3));
        player.release(Qt::Key_J);
        QVERIFY(player.waitFor([&] { return player.textOf("personControls1").contains(u'J'); }));
        QVERIFY(!player.find("personControls2"));
        player.tap(Qt::Key_Return);
        QVERIFY(eventually([&] { return theirs.isPlaying() && theirs.match()->match().ticks() > 0; }));
        player.hold(Qt::Key_K);
        QVERIFY(eventually(
            [&] { return theirs.match()->match().releases(2) == Input{{2, lanButton("down"), false}}; }));
        QVERIFY(theirs.match()->match().releases(1).empty());
    }

    void oneWhoComesInMidMatchWatchesAndIsToldWhenTheHostGoes()
    {
        auto host = std::make_unique<Hosting>(
            unhurried,
            std::vector<std::string>{"width=255", "height=255", "movesPerSecond=1", "growthPeriod=1000",
                                     "roundsToWin=99"});
        const party::MemberRoom& theirs = standBy(*host);
        Joining guest(host->endpoint());
        QVERIFY(guest.isIn());
        guest.sayReady();
        QVERIFY(eventually([&] {
            return theirs.isPlaying()
                && theirs.match()->match().ticks() > 2 * party::TickSender::mostUnconfirmed;
        }));
        guest.request(party::Request::Kind::Pause);
        guest.keepsUp = false;

        Player player({.join = host->endpoint().toString()});
        QVERIFY(reaches(player, Phase::Paused));
        QVERIFY(eventually([&] {
            return player.matchPage()->driver().picture()->hash() == theirs.match()->match().hash();
        }));
        QVERIFY(!player.find("resume")->isEnabled() && player.find("resign") == nullptr);
        host.reset();
        QVERIFY(shows(player, "overlayDetail", "The host has closed the room."));
        player.tap(Qt::Key_Escape);
        QCOMPARE(player.textOf("ready"), "Find a game");
    }

    void quittingResignsAndTheResultIsEnteredOnBothSides()
    {
        Hosting host(unhurried, slowMatch);
        const party::MemberRoom& theirs = standBy(host);
        {
            Player player({.join = host.endpoint().toString()});
            QVERIFY(lists(player, 2));
            player.tap(Qt::Key_Return);
            QVERIFY(eventually([&] { return theirs.isPlaying() && theirs.match()->match().ticks() > 0; }));
            player.shell().close();
        }
        QVERIFY(eventually([&] { return theirs.match()->hasResult(); }));
        QCOMPARE(theirs.match()->match().status().outcome, Outcome::Won);
        QVERIFY(runCli({"scores", "--csv"}).output.contains(QRegularExpression(",Hanna,.*,won,")));
    }
};

QUARTERS_TEST(RoomWindowTest)

} // namespace quarters::test

#include "RoomWindowTest.moc"
