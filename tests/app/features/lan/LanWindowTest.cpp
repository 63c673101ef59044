// The real window in a room of two, whose other member the test plays.
#include "tests/app/features/lan/LanWindow.h"
#include "app/features/lan/HostList.h"
#include "app/features/lan/RoomController.h"
#include "app/formats/ReplayFormat.h"
#include "gamecore/match/Playback.h"

#include <QApplication>
#include <QLineEdit>

namespace quarters::test {

class LanWindowTest : public QObject {
    Q_OBJECT

    using Phase = Driver::Phase;
    using Request = party::Request::Kind;
    static constexpr int hostSeat = 0;
    static constexpr int guestSeat = 1;

    static bool hasSockets(Player& player)
    {
        return std::ranges::any_of(QObjectList{&player.arcade(), &player.shell(), &player.services().matches},
                                   [](const QObject* owner) {
                                       return owner->findChild<QAbstractSocket*>() != nullptr
                                           || owner->findChild<QTcpServer*>() != nullptr;
                                   });
    }

    /// Those of finished matches. It waits for the first to be entered.
    static std::vector<Replay> keptReplays(Player& player)
    {
        ScoreStore store(player.services().games, dataFolder());
        std::vector<Replay> replays;
        eventually([&] {
            store.file().read([&](sql::Connection& database) {
                for (QSqlQuery row = database.run("SELECT file FROM replays WHERE id IN (SELECT replay FROM "
                                                  "entries WHERE outcome != 0)");
                     sql::nextRow(row);)
                    replays.push_back(readReplay(row.value(0).toByteArray().toStdString(), store.games()));
            });
            return !replays.empty();
        });
        return replays;
    }

    static bool hasResigned(const Replay& replay, int seat)
    {
        return std::ranges::count(replay.inputs, ButtonEvent{seat, leaveButton}, &TimedEvent::event) == 1;
    }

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
        Player player(joining(host.endpoint()));
        QVERIFY(startMatch(player, host));
        QVERIFY(shows(player, "lanLink", "Round trip"));
        player.tap(Qt::Key_Up);
        QVERIFY(reaches(player, Phase::Over));
        QCOMPARE(player.textOf("overlayTitle"), "You lose");
        QVERIFY(host.seesTheEnd());
        const std::vector kept = keptReplays(player);
        QVERIFY(kept == std::vector{host.match().replay()});
        QVERIFY(kept[0].inputs.front().event == (ButtonEvent{guestSeat, lanButton("up")}));
        Playback(kept[0]).runToEnd();
        QVERIFY(eventually([] { return runCli({"scores"}).output.contains("<b>Hanna</b>"); }));

        QVERIFY(eventually([&] { return player.find("ready")->hasFocus(); }));
        player.tap(Qt::Key_Return);
        QVERIFY(shows(player, "overlayDetail", "Waiting for <b>Hanna</b>"));
        QCOMPARE(player.find<QLabel>("overlayDetail")->textFormat(), Qt::PlainText);
        host.sayReady();
        QVERIFY(reaches(player, Phase::Playing));
    }

    void eitherSidePausesAndTheWindowResigns()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.endpoint()));
        QVERIFY(startMatch(player, host));

        player.tap(Qt::Key_P);
        QVERIFY(eventually([&] { return host.isPaused(); }));
        host.request(Request::Resume);
        QVERIFY(reaches(player, Phase::Playing));
        host.request(Request::Pause);
        QVERIFY(reaches(player, Phase::Paused));

        player.click("resign");
        QVERIFY(reaches(player, Phase::Over));
        QVERIFY(hasResigned(keptReplays(player).at(0), guestSeat));
        QVERIFY(runCli({"scores", "--csv"}).output.contains(QRegularExpression(",Hanna,.*,won,")));
        QCOMPARE(player.textOf("overlayTitle"), "You lose");
    }

    void anotherPagePausesUntilTheOtherSideResumes()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.endpoint()));
        QVERIFY(startMatch(player, host));
        player.tap(Qt::Key_F1);
        QVERIFY(player.matchPage() == nullptr);
        QVERIFY(eventually([&] { return host.isPaused(); }));
        host.request(Request::Resume);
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
        Player player(joining(host.endpoint()));
        QVERIFY(startMatch(player, host));
        const auto isCovered = [] {
            return QApplication::activePopupWidget() != nullptr
                || QApplication::activeModalWidget() != nullptr;
        };
        bool hasResumed = false;
        QTimer otherSide; // A dialog may have an event loop of its own.
        otherSide.start(10);
        connect(&otherSide, &QTimer::timeout, this, [&] {
            if (isCovered() && host.isPaused() && !std::exchange(hasResumed, true))
                host.request(Request::Resume);
        });
        player.tap(keys.key(), keys.keyboardModifiers());
        QVERIFY(eventually([&] { return hasResumed && !isCovered(); }));
        const Ticks resumedAt = host.match().match().ticks();
        QVERIFY(eventually([&] { return host.match().match().ticks() > resumedAt + 10; }));
        QCOMPARE(player.shell().focusWidget(), &player.matchPage()->area());
    }

    void theQuestionBeforeALocalGameOutlastsItsOwnPause()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.endpoint()));
        QVERIFY(startMatch(player, host));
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
        Player player(joining(host.endpoint()));
        QVERIFY(startMatch(player, host));
        const Match& theirs = host.match().match();
        player.hold(Qt::Key_Up);
        QVERIFY(eventually([&] { return !theirs.releases(guestSeat).empty(); }));

        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(eventually([&] { return theirs.releases(guestSeat).empty(); }));
        QCOMPARE(player.matchPage()->driver().phase(), Phase::Playing);
    }

    void aHeldGameSaysSoAndStillTakesKeys()
    {
        // This host lets the guest in and begins a match, and then plays no tick.
        QTcpServer* server = lan::Network().listen(0, this);
        Player player(joining(endpointOf(server)));
        const BareSocket host(server);
        const party::Roster roster{.you = 1,
                                   .members = {{0, "Hanna"}, {.id = 1, .name = "Gus", .pausesLeft = 1}}};
        host.say(lan::preamble() + lan::framed(lanChoice()) + lan::framed(roster)
                 + lan::framed(party::Begin{1, {setupOf(lanGame())}, {{0, "Hanna"}, {1, "Gus"}}}));
        QTimer heartbeat;
        heartbeat.callOnTimeout([&] { host.say(lan::framed(party::Ping{})); });
        heartbeat.start(unhurried.heartbeat);
        QVERIFY(shows(player, "lanLink", "Waiting"));
        player.tap(Qt::Key_Escape);
        QByteArray heard;
        QVERIFY(eventually([&] {
            heard += host.socket->readAll();
            return heard.contains(QByteArray::fromStdString(lan::framed(party::Request{1, Request::Pause})));
        }));
    }

    void theHostHearsThatTheGuestIsGoneAndWaitsAgain()
    {
        Player player(hosting());
        const lan::Endpoint address = addressShown(player);
        player.find("lanName")->setFocus();
        player.type("Hugo");
        player.tap(Qt::Key_Return);
        auto guest = std::make_unique<Joining>(address);
        QVERIFY(guest->isIn() && startMatch(player, *guest));
        QCOMPARE(guest->room().roster().members.front().name, "Hugo");
        guest.reset();
        QVERIFY(shows(player, "overlayDetail", "Gus resigned"));
        player.click("back");
        QVERIFY(shows(player, "lanStatus", "Waiting for players"));

        const Joining next(address);
        QVERIFY(next.isIn() && lists(player, 2));
        player.tap(Qt::Key_Escape);
        QVERIFY(next.ending().contains("closed the room"));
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
        player.tap(Qt::Key_Escape);

        const Joining guest(address);
        QVERIFY(guest.isIn() && startMatch(player, guest));
        QVERIFY(player.changeLanguage("Deutsch"));
        QVERIFY(eventually([&] { return guest.isPaused(); }));
        guest.request(Request::Resume);
        QVERIFY(reaches(player, Phase::Playing) && reaches(player, Phase::Over));
        QCOMPARE(player.textOf("back"), "Zurück");
        QCOMPARE(keptReplays(player).size(), 1U);
    }

    void aResultIsEnteredWhileTheMatchHasNoPage()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.endpoint()));
        QVERIFY(startMatch(player, host));
        QVERIFY(player.changeLanguage("Deutsch"));
        QVERIFY(player.shell().findChild<MatchPage*>() == nullptr);
        host.request(Request::Resign);
        QVERIFY(hasResigned(keptReplays(player).at(0), hostSeat));
    }

    void aMatchThatStartsAsItIsLeftDoesNotComeBack()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.endpoint()));
        QVERIFY(lists(player, 2));
        player.click("ready");
        QVERIFY(eventually([&] { return host.room().roster().members.back().isReady; }));
        auto* left = player.arcade().findChild<lan::RoomController*>();
        player.shell().goBack();
        QCoreApplication::removePostedEvents(left, QEvent::DeferredDelete); // As a question's own loop does.
        host.sayReady();
        QVERIFY(eventually([&] { return left->findChild<lan::RoomClient*>()->room().isPlaying(); }));
        QVERIFY(player.shell().isAtHome());
    }

    void aLocalGameAsksFirstAndResignsTheMatch()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.endpoint()));
        QVERIFY(startMatch(player, host));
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
        QVERIFY(eventually([&] { return host.isPaused(); }));

        resigns = true;
        player.play(player.selection().plan());
        QVERIFY(player.game() != nullptr);
        QVERIFY(host.seesTheEnd() && hasResigned(host.match().replay(), guestSeat));
        QVERIFY(keptReplays(player) == std::vector{host.match().replay()});
    }

    void quittingResigns()
    {
        const Hosting host(unhurried, slowMatch);
        {
            Player player(joining(host.endpoint()));
            QVERIFY(startMatch(player, host));
            player.shell().close();
        }
        QVERIFY(host.ending().contains("has left"));
        QVERIFY(host.seesTheEnd() && hasResigned(host.match().replay(), guestSeat));
        Player later;
        QVERIFY(keptReplays(later) == std::vector{host.match().replay()});
    }

    void aPortInUseOffersAnother()
    {
        const Hosting other;
        Player player(hosting(other.host.port()));
        QVERIFY(player.textOf("lanAdvice").contains("already in use"));
        player.tap(Qt::Key_Return);
        QVERIFY(Joining(addressShown(player)).isIn());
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
        const std::list<Joining> guests = guestsOf(host, party::maxGuests);
        QVERIFY(host.seesMembers(party::maxGuests + 1));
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
