// The real window on one side, and on the other a peer that the test plays by the first release's protocol.
#include "app/features/lan/HostList.h"
#include "app/features/lan/LanDriver.h"
#include "app/formats/ReplayFormat.h"
#include "gamecore/match/Playback.h"
#include "tests/app/net/Trial.h"
#include "tests/support/window/Player.h"

#include <QApplication>
#include <QLineEdit>

namespace quarters::test {

using lan::guestSeat;
using lan::hostSeat;
using lan::Lockstep;
using Phase = Driver::Phase;

class LanWindowTest : public QObject {
    Q_OBJECT

    static LaunchOptions hosting(quint16 port = 0) { return {.host = true, .port = port}; }
    static LaunchOptions joining(const lan::Endpoint& host) { return {.join = host.toString()}; }
    static lan::Endpoint addressShown(Player& player)
    {
        return lan::Endpoint::parse(player.textOf("lanAddress"));
    }
    /// Null unless its page is on top.
    static lan::LanDriver* match(Player& player)
    {
        return player.matchPage() != nullptr ? qobject_cast<lan::LanDriver*>(&player.matchPage()->driver())
                                             : nullptr;
    }

    static bool reaches(Player& player, Phase phase)
    {
        return eventually([&] { return match(player) != nullptr && match(player)->phase() == phase; });
    }

    static bool shows(Player& player, const QString& label, const QString& words)
    {
        return eventually([&] { return player.textOf(label).contains(words); });
    }

    static bool hasSockets(Player& player)
    {
        return std::ranges::any_of(QObjectList{&player.arcade(), &player.shell(), &player.services().matches},
                                   [](const QObject* owner) {
                                       return owner->findChild<QAbstractSocket*>() != nullptr
                                           || owner->findChild<QTcpServer*>() != nullptr;
                                   });
    }

    /// Waits for the first to be entered.
    static std::vector<Replay> keptReplays(Player& player)
    {
        ScoreStore store(player.services().games, dataFolder());
        std::vector<Replay> replays;
        eventually([&] {
            store.file().read([&](sql::Connection& database) {
                for (QSqlQuery row = database.run("SELECT file FROM replays"); sql::nextRow(row);)
                    replays.push_back(readReplay(row.value(0).toByteArray().toStdString(), store.games()));
            });
            return !replays.empty();
        });
        return replays;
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
        player.selection().select(lanGame());
        QVERIFY(!hasSockets(player));
        for (const char* button : {"host", "join"}) {
            player.click(button);
            QVERIFY(hasSockets(player));
            player.tap(Qt::Key_Escape);
            QVERIFY(player.shell().isAtHome());
            QVERIFY(eventually([&] { return !hasSockets(player); }));
        }
    }

    void aGameIsJoinedPlayedKeptAndPlayedAgain()
    {
        const Hosting host(unhurried, {"width=40", "height=5", "movesPerSecond=2", "roundsToWin=1"},
                           "<b>Hanna</b>");
        Player player(joining(host.asReleased.endpoint()));
        QVERIFY(host.isSeated() && reaches(player, Phase::Waiting));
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
        const std::vector kept = keptReplays(player);
        QVERIFY(kept == std::vector{host.peer->session().lockstep().replay()});
        QVERIFY(kept[0].inputs.front().event == (ButtonEvent{guestSeat, lanButton("up")}));
        Playback(kept[0]).runToEnd();
        QVERIFY(eventually([] { return runCli({"scores"}).output.contains("<b>Hanna</b>"); }));

        QVERIFY(eventually([&] { return player.find("ready")->hasFocus(); }));
        player.tap(Qt::Key_Return);
        QVERIFY(shows(player, "overlayDetail", "Waiting for"));
        host.peer->sayReady();
        QVERIFY(reaches(player, Phase::Playing));
    }

    void eitherSidePausesAndTheWindowResigns()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.asReleased.endpoint()));
        QVERIFY(host.isSeated() && start(player, host.peer));
        const Lockstep& theirs = host.peer->session().lockstep();

        player.tap(Qt::Key_P);
        QVERIFY(eventually([&] { return theirs.isPaused(); }));
        host.peer->play([](Lockstep& lockstep) { lockstep.setPaused(false); });
        QVERIFY(reaches(player, Phase::Playing));
        host.peer->play([](Lockstep& lockstep) { lockstep.setPaused(true); });
        QVERIFY(reaches(player, Phase::Paused));

        player.click("resign");
        QVERIFY(reaches(player, Phase::Over));
        QVERIFY(keptReplays(player).at(0).resigned[guestSeat]);
        QVERIFY(runCli({"scores", "--csv"}).output.contains(QRegularExpression(",Hanna,.*,won,")));
        QCOMPARE(player.textOf("overlayTitle"), "You lose");
    }

    void anotherPagePausesUntilTheOtherSideResumes()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.asReleased.endpoint()));
        QVERIFY(host.isSeated() && start(player, host.peer));
        player.tap(Qt::Key_F1);
        QVERIFY(match(player) == nullptr);
        QVERIFY(eventually([&] { return host.peer->session().lockstep().isPaused(); }));
        host.peer->play([](Lockstep& lockstep) { lockstep.setPaused(false); });
        QVERIFY(reaches(player, Phase::Playing));
    }

    void aMenuOrADialogPausesUntilTheOtherSideResumes_data()
    {
        QTest::addColumn<QKeyCombination>("keys");
        QTest::newRow("menu") << (Qt::ALT | Qt::Key_G);
        QTest::newRow("dialog") << (Qt::CTRL | Qt::Key_O);
    }

    void aMenuOrADialogPausesUntilTheOtherSideResumes()
    {
        QFETCH(const QKeyCombination, keys);
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.asReleased.endpoint()));
        QVERIFY(host.isSeated() && start(player, host.peer));
        const Lockstep& theirs = host.peer->session().lockstep();
        const auto isCovered = [] {
            return QApplication::activePopupWidget() != nullptr
                || QApplication::activeModalWidget() != nullptr;
        };
        bool hasResumed = false;
        QTimer otherSide; // A dialog may have an event loop of its own.
        otherSide.start(10);
        connect(&otherSide, &QTimer::timeout, this, [&] {
            if (isCovered() && theirs.isPaused() && !std::exchange(hasResumed, true))
                host.peer->play([](Lockstep& lockstep) { lockstep.setPaused(false); });
        });
        player.tap(keys.key(), keys.keyboardModifiers());
        QVERIFY(eventually([&] { return hasResumed && !isCovered(); }));
        const Ticks resumedAt = theirs.match().ticks();
        QVERIFY(eventually([&] { return theirs.match().ticks() > resumedAt + 10; }));
        QCOMPARE(player.shell().focusWidget(), &player.matchPage()->area());
    }

    void theQuestionBeforeALocalGameOutlastsItsOwnPause()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.asReleased.endpoint()));
        QVERIFY(host.isSeated() && start(player, host.peer));
        QTimer answer;
        answer.start(10);
        connect(&answer, &QTimer::timeout, this, [&] {
            if (auto* resign = player.find<QPushButton>("resignAndPlay"))
                resign->click();
        });
        player.play(player.selection().plan());
        QVERIFY(player.game() != nullptr);
    }

    void losingTheFocusLetsGoOfKeysAndPausesNobody()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.asReleased.endpoint()));
        QVERIFY(host.isSeated() && start(player, host.peer));
        const Match& theirs = host.peer->session().lockstep().match();
        player.hold(Qt::Key_Up);
        QVERIFY(eventually([&] { return !theirs.releases(guestSeat).empty(); }));

        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(eventually([&] { return theirs.releases(guestSeat).empty(); }));
        QCOMPARE(match(player)->phase(), Phase::Playing);
    }

    void aHeldGameSaysSoAndStillTakesKeys()
    {
        Player player(hosting());
        const Joining guest(addressShown(player));
        QVERIFY(guest.isSeated() && reaches(player, Phase::Waiting));
        guest.peer->sayReady();
        player.tap(Qt::Key_Return);
        QVERIFY(shows(player, "lanLink", "Waiting"));
        player.tap(Qt::Key_Escape);
        QCOMPARE(match(player)->phase(), Phase::Paused);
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
        QVERIFY(shows(player, "overlayTitle", "Disconnected"));
        player.tap(Qt::Key_Return);
        QVERIFY(shows(player, "lanStatus", "Waiting for players"));

        const Joining next(address);
        QVERIFY(next.isSeated() && reaches(player, Phase::Waiting));
        player.tap(Qt::Key_Escape);
        QVERIFY(next.ending().contains("has left"));
        QVERIFY(eventually([&] { return !hasSockets(player); }));
    }

    void aChangeOfLanguageEndsNeitherTheHostingNorTheMatch()
    {
        Player player(hosting());
        const lan::Endpoint address = addressShown(player);
        QVERIFY(player.changeLanguage("Deutsch"));
        player.tap(Qt::Key_Escape);
        QCOMPARE(addressShown(player), address);
        QVERIFY(player.changeLanguage("English"));

        const Joining guest(address);
        QVERIFY(guest.isSeated() && start(player, guest.peer));
        QVERIFY(player.changeLanguage("Deutsch"));
        QVERIFY(eventually([&] { return guest.peer->session().lockstep().isPaused(); }));
        guest.peer->play([](Lockstep& lockstep) { lockstep.setPaused(false); });
        QVERIFY(reaches(player, Phase::Playing) && reaches(player, Phase::Over));
        QCOMPARE(player.textOf("back"), "Zurück");
        QCOMPARE(keptReplays(player).size(), 1U);
    }

    void aResultIsEnteredWhileTheMatchHasNoPage()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.asReleased.endpoint()));
        QVERIFY(host.isSeated() && start(player, host.peer));
        QVERIFY(player.changeLanguage("Deutsch"));
        QVERIFY(player.shell().findChild<MatchPage*>() == nullptr);
        host.peer->play(&Lockstep::resign);
        QVERIFY(keptReplays(player).at(0).resigned[hostSeat]);
    }

    void aMatchThatStartsAsItIsLeftDoesNotComeBack()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.asReleased.endpoint()));
        QVERIFY(host.isSeated() && reaches(player, Phase::Waiting));
        player.tap(Qt::Key_Return);
        lan::LanDriver* left = match(player);
        player.shell().goBack();
        QCoreApplication::removePostedEvents(left, QEvent::DeferredDelete); // As a question's own loop does.
        host.peer->sayReady();
        QVERIFY(host.ending().contains("has left"));
        QVERIFY(player.shell().isAtHome());
    }

    void aLocalGameAsksFirstAndResignsTheMatch()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.asReleased.endpoint()));
        QVERIFY(host.isSeated() && start(player, host.peer));
        const Lockstep& theirs = host.peer->session().lockstep();
        player.tap(Qt::Key_E, Qt::ControlModifier);
        QTimer answer;
        answer.start(10);
        bool resigns = false;
        connect(&answer, &QTimer::timeout, this, [&] {
            if (auto* resign = player.find<QPushButton>("resignAndPlay"))
                resigns ? resign->click() : static_cast<void>(resign->window()->close());
        });
        player.play(player.selection().plan());
        QCOMPARE(player.state(), State::Empty);
        QVERIFY(eventually([&] { return theirs.isPaused(); }));

        resigns = true;
        player.play(player.selection().plan());
        QVERIFY(player.game() != nullptr);
        QVERIFY(host.ending().contains("has left"));
        QVERIFY(theirs.isFinished() && theirs.hasResigned(guestSeat));
        QVERIFY(keptReplays(player) == std::vector{theirs.replay()});
    }

    void quittingResigns()
    {
        const Hosting host(unhurried, slowMatch);
        {
            Player player(joining(host.asReleased.endpoint()));
            QVERIFY(host.isSeated() && start(player, host.peer));
            player.shell().close();
        }
        QVERIFY(host.ending().contains("has left"));
        QVERIFY(host.peer->session().lockstep().hasResigned(guestSeat));
        Player later;
        QVERIFY(keptReplays(later) == std::vector{host.peer->session().lockstep().replay()});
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
            const Hosting host(unhurried, {}, "Hanna", address.port);
            player.tap(Qt::Key_Return);
            QVERIFY(eventually([&] { return player.find("roomPage") != nullptr; }));
        }
        Player player;
        player.selection().select(lanGame());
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
