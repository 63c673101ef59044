// The real window on one side, and on the other a peer that the test plays.
#include "app/features/lan/HostList.h"
#include "app/features/lan/MatchPage.h"
#include "gamecore/match/Playback.h"
#include "tests/app/net/Trial.h"
#include "tests/support/window/Player.h"

#include <QLineEdit>

namespace quarters::test {

using lan::guestSeat;
using lan::hostSeat;
using lan::Lockstep;
using Phase = lan::MatchPage::Phase;

class LanWindowTest : public QObject {
    Q_OBJECT

    static LaunchOptions hosting(quint16 port = 0) { return {.host = true, .port = port}; }
    static LaunchOptions joining(const lan::Endpoint& host) { return {.join = host.toString()}; }
    static lan::Endpoint addressShown(Player& player)
    {
        return lan::Endpoint::parse(player.textOf("lanAddress"));
    }
    static lan::MatchPage* page(Player& player) { return player.find<lan::MatchPage>("lanMatchPage"); }

    static bool reaches(Player& player, Phase phase)
    {
        return eventually([&] { return page(player) != nullptr && page(player)->phase() == phase; });
    }

    static bool shows(Player& player, const QString& label, const QString& words)
    {
        return eventually([&] { return player.textOf(label).contains(words); });
    }

    static bool hasSockets(Player& player)
    {
        return player.shell().findChild<QAbstractSocket*>() != nullptr
            || player.shell().findChild<QTcpServer*>() != nullptr;
    }

    /// The peer presses nothing, and keeps up with the window.
    static bool start(Player& player, lan::Peer* peer)
    {
        connect(peer, &lan::Peer::heard, peer, [peer] { peer->play(pressNothing); });
        peer->sayReady();
        if (!shows(player, "overlayDetail", "is ready"))
            return false;
        player.tap(Qt::Key_Return);
        return eventually(
            [&] { return peer->session().isPlaying() && peer->session().lockstep().match().ticks() > 0; });
    }

    static inline const std::vector<std::string> slowMatch{"width=255", "height=255", "movesPerSecond=1"};

private slots:
    void init()
    {
        forgetUserData();
        prepareLanTest();
    }

    void nothingListensOutsideHostAndJoin()
    {
        Player player({.port = 0});
        player.shell().lobby().select(lanGame());
        QVERIFY(!hasSockets(player));
        for (const char* button : {"host", "join"}) {
            player.click(button);
            QVERIFY(hasSockets(player));
            player.tap(Qt::Key_Escape);
            QCOMPARE(player.shell().currentPage(), &player.shell().lobby());
            QVERIFY(eventually([&] { return !hasSockets(player); }));
        }
    }

    void aFoundGameIsJoinedPlayedKeptAndPlayedAgain()
    {
        const Hosting host(unhurried, {"width=40", "height=5", "movesPerSecond=2", "roundsToWin=1"},
                           "<b>Hanna</b>");
        Player player;
        std::vector<Replay> kept;
        connect(&player.shell(), &Shell::lanMatchFinished, this,
                [&](const Replay& replay) { kept.push_back(replay); });
        player.shell().lobby().select(lanGame());
        player.click("join");
        QVERIFY(shows(player, "lanStatus", "Choose a game"));
        QCOMPARE(player.find<lan::HostList>("lanHosts")->rows().front().detail, "Blockade: Trial");
        player.tap(Qt::Key_Return);
        QVERIFY(host.isSeated() && reaches(player, Phase::Meeting));
        QVERIFY(player.textOf("overlayDetail").contains("<b>Hanna</b>"));
        QCOMPARE(player.find<QLabel>("overlayDetail")->textFormat(), Qt::PlainText);
        QVERIFY(player.textOf("lanLink").contains("Round trip"));
        const QWidget* pointer = player.find("youPointer");
        QVERIFY(pointer != nullptr && pointer->x() > player.shell().width() / 2);

        QVERIFY(start(player, host.peer));
        player.tap(Qt::Key_Up);
        QVERIFY(reaches(player, Phase::Over));
        QCOMPARE(player.textOf("overlayTitle"), "You lose");
        QVERIFY(eventually([&] { return !host.peer->session().isPlaying(); }));
        QVERIFY(kept == std::vector{host.peer->session().lockstep().replay()});
        QVERIFY(kept[0].inputs.front().event == (ButtonEvent{guestSeat, lanButton("up")}));
        Playback(kept[0]).runToEnd();
        QVERIFY(eventually([] { return runCli({"scores"}).output.contains("<b>Hanna</b>"); }));

        player.tap(Qt::Key_Return);
        QVERIFY(shows(player, "overlayDetail", "Waiting for"));
        host.peer->sayReady();
        QVERIFY(reaches(player, Phase::Playing));
    }

    void eitherSidePausesAndTheWindowResigns()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.endpoint()));
        QVERIFY(host.isSeated() && start(player, host.peer));
        const Lockstep& theirs = host.peer->session().lockstep();

        player.tap(Qt::Key_P);
        QVERIFY(eventually([&] { return theirs.isPaused(); }));
        host.peer->play([](Lockstep& lockstep) { lockstep.setPaused(false); });
        QVERIFY(reaches(player, Phase::Playing));
        host.peer->play([](Lockstep& lockstep) { lockstep.setPaused(true); });
        QVERIFY(reaches(player, Phase::Paused));

        Outcome kept = Outcome::Playing;
        connect(&player.shell(), &Shell::lanMatchFinished, this,
                [&](const Replay& /*replay*/, const Status& status) { kept = status.outcome; });
        player.click("resign");
        QVERIFY(reaches(player, Phase::Over));
        QCOMPARE(kept, Outcome::Won);
        QCOMPARE(player.textOf("overlayTitle"), "You lose");
    }

    void anotherPagePausesUntilTheOtherSideResumes()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.endpoint()));
        QVERIFY(host.isSeated() && start(player, host.peer));
        player.tap(Qt::Key_F1);
        QVERIFY(page(player) == nullptr);
        QVERIFY(eventually([&] { return host.peer->session().lockstep().isPaused(); }));
        host.peer->play([](Lockstep& lockstep) { lockstep.setPaused(false); });
        QVERIFY(reaches(player, Phase::Playing));
    }

    void losingTheFocusLetsGoOfKeysAndPausesNobody()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.endpoint()));
        QVERIFY(host.isSeated() && start(player, host.peer));
        const Match& theirs = host.peer->session().lockstep().match();
        player.hold(Qt::Key_Up);
        QVERIFY(eventually([&] { return !theirs.releases(guestSeat).empty(); }));

        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(eventually([&] { return theirs.releases(guestSeat).empty(); }));
        QCOMPARE(page(player)->phase(), Phase::Playing);
    }

    void aHeldGameSaysSoAndStillTakesKeys()
    {
        Player player(hosting());
        const Joining guest(addressShown(player));
        QVERIFY(guest.isSeated() && reaches(player, Phase::Meeting));
        guest.peer->sayReady();
        player.tap(Qt::Key_Return);
        QVERIFY(shows(player, "lanLink", "Waiting"));
        player.tap(Qt::Key_Escape);
        QCOMPARE(page(player)->phase(), Phase::Paused);
    }

    void theHostHearsThatTheGuestIsGoneAndWaitsAgain()
    {
        Player player(hosting());
        const lan::Endpoint address = addressShown(player);
        player.find("lanName")->setFocus();
        player.type("Hugo");
        auto guest = std::make_unique<Joining>(address);
        QVERIFY(guest->isSeated() && start(player, guest->peer));
        QCOMPARE(guest->peer->name(hostSeat), "Hugo");
        guest.reset();
        QVERIFY(reaches(player, Phase::Disconnected));
        player.tap(Qt::Key_Return);
        QVERIFY(shows(player, "lanStatus", "Waiting for a player"));

        const Joining next(address);
        QVERIFY(next.isSeated() && reaches(player, Phase::Meeting));
        player.tap(Qt::Key_Escape);
        QVERIFY(next.ending().contains("has left"));
        QVERIFY(eventually([&] { return !hasSockets(player); }));
    }

    void aPortInUseOffersAnother()
    {
        const Hosting other;
        Player player(hosting(other.host.port()));
        QVERIFY(player.textOf("lanAdvice").contains("already in use"));
        player.tap(Qt::Key_Return);
        QVERIFY(Joining(addressShown(player)).isSeated());
    }

    void joiningTooEarlyOffersToTryAgainAndTheHostIsRemembered()
    {
        const lan::Endpoint address = Hosting().endpoint();
        {
            Player player(joining(address));
            QVERIFY(shows(player, "lanAdvice", "Nobody is hosting"));
            QCOMPARE(player.textOf("joinHost"), "Try again");
            const lan::Host host(lan::Network({}, unhurried), {setupOf(lanGame())}, "Hanna", address.port);
            player.tap(Qt::Key_Return);
            QVERIFY(reaches(player, Phase::Meeting));
        }
        Player player;
        player.shell().lobby().select(lanGame());
        player.click("join");
        QCOMPARE(player.find<lan::HostList>("lanHosts")->chosen(), address);
    }

    void aTypedAddressIsCheckedAndAFullGameSaysSo()
    {
        const Hosting host;
        const Joining first(host.endpoint());
        QVERIFY(first.isSeated());
        Player player({.join = "two words"});
        QVERIFY(player.textOf("lanAdvice").contains("not the name or address"));
        player.find<QLineEdit>("lanAddress")->clear();
        player.find("lanAddress")->setFocus();
        player.type(" " + host.endpoint().toString() + " ");
        player.tap(Qt::Key_Return);
        QVERIFY(shows(player, "lanAdvice", "full"));
    }
};

QUARTERS_TEST(LanWindowTest)

} // namespace quarters::test

#include "LanWindowTest.moc"
