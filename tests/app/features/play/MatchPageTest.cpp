#include "app/store/scores/Entry.h"
#include "app/ui/play/ResultCard.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QApplication>

namespace quarters::test {

class MatchPageTest : public QObject {
    Q_OBJECT

    static void start(Player& player, const char* game, const std::vector<std::string>& changes)
    {
        player.play(MatchPlan{setupOf(findGame(catalog(), game), changes)});
        QCOMPARE(player.state(), State::CountingDown);
        QVERIFY(player.waitFor(State::Playing));
    }

    static const Match& matchOf(Player& player) { return player.session()->match(); }

    /// What the match has taken, once a further tick has run.
    static Input inputsOf(Player& player)
    {
        const Ticks now = matchOf(player).ticks();
        Input input;
        if (player.waitFor([&] { return matchOf(player).ticks() > now; })) {
            for (const TimedEvent& timed : player.session()->replay().inputs)
                input.push_back(timed.event);
        }
        return input;
    }

    /// Those of the first seat, by name.
    static QString pressesOf(Player& player)
    {
        QStringList names;
        for (const ButtonEvent& event : inputsOf(player)) {
            if (event.pressed && event.seat == 0)
                names << QString::fromStdString(matchOf(player).definition().buttons[event.button].key);
        }
        return names.join(u' ');
    }

private slots:
    void init() { forgetUserData(); }

    void theHintsOfferNoKeyThatTheGameHasTaken()
    {
        Player player;
        const GameDefinition& snake = findGame(catalog(), "snake");
        KeyBindings& bindings = player.services().input.bindings();
        bindings.bind(snake, 0, snake.buttons[0], 0, Qt::Key_P);
        bindings.bind(snake, 0, snake.buttons[1], 0, Qt::Key_R);
        player.play(MatchPlan{setupOf(snake)});
        const std::vector<KeyHint>& hints = player.find<KeyHints>("matchHints")->hints();
        QCOMPARE(std::ranges::count(hints, "Restart", &KeyHint::action), 0);
        QCOMPARE(hints.at(hints.size() - 2).keys, QStringList{keyLabel(Qt::Key_Pause)});
    }

    void aSnakeWaitsForItsFirstTurnButNotAfterAPause()
    {
        Player player;
        player.play(MatchPlan{setupOf(findGame(catalog(), "snake"))});
        QTRY_VERIFY_WITH_TIMEOUT(player.matchPage()->waitsForFirstKey(), patienceMs);
        QTest::qWait(100);
        QCOMPARE(matchOf(player).ticks(), 0);
        player.tap(Qt::Key_Up);
        QCOMPARE(player.state(), State::Playing);
        QCOMPARE(pressesOf(player), "up");
        player.tap(Qt::Key_P);
        player.tap(Qt::Key_P);
        QTRY_COMPARE_WITH_TIMEOUT(player.state(), State::Playing, patienceMs);

        player.hold(Qt::Key_Left); // Letting go of the last game's key starts nothing.
        player.tap(Qt::Key_R);
        player.release(Qt::Key_Left);
        QTRY_VERIFY_WITH_TIMEOUT(player.matchPage()->waitsForFirstKey(), patienceMs);
    }

    void aKeyAfterARestComesAfterTheTicksThatWaited()
    {
        GameLoop loop;
        QString ticks;
        connect(&loop, &GameLoop::tick, this, [&] { ticks += u't'; });
        connect(&loop, &GameLoop::restingTick, this, [&] { ticks += u'r'; });
        connect(&loop, &GameLoop::frame, this, [&] { loop.rest(100'000); });
        loop.start();
        QTRY_VERIFY_WITH_TIMEOUT(!ticks.isEmpty(), patienceMs);
        ticks.clear();
        QTest::qWait(200);
        QCOMPARE(ticks, "");
        loop.hurry();
        QVERIFY(ticks.startsWith("rrrrrrrrrr") && ticks.endsWith("rt"));
    }

    void aKeyHeldThroughARestartCounts()
    {
        Player player;
        start(player, "snake", {"growthWait=0"});
        player.hold(Qt::Key_Up);
        player.tap(Qt::Key_R);
        QVERIFY(player.waitFor(State::Playing));
        QVERIFY(inputsOf(player) == Input({{0, 0, true}}));
    }

    void aDirectionHeldThroughACountdownSlidesAtOnce()
    {
        Player player;
        player.hold(Qt::Key_Down); // Before the game has a page.
        player.play(MatchPlan{setupOf(findGame(catalog(), "tetris"))});
        player.hold(Qt::Key_Left);
        QVERIFY(player.waitFor(State::Playing));
        QCOMPARE(pressesOf(player), "down left charge");

        player.tap(Qt::Key_P);
        player.release(Qt::Key_Left);
        player.tap(Qt::Key_P);
        player.hold(Qt::Key_Right);
        QVERIFY(player.waitFor(State::Playing));
        QCOMPARE(pressesOf(player), "down left charge right charge"); // Down is still its one press.
        QVERIFY(matchOf(player).releases(0) == Input({{0, 1, false}, {0, 2, false}}));
    }

    void theLastTurnTappedInACountdownIsTheFirstMove_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("presses");
        QTest::newRow("snake") << "snake" << "up";
        QTest::newRow("blockade") << "blockade" << "up";
        QTest::newRow("tetris, which acts at once") << "tetris" << "";
        QTest::newRow("asteroids, likewise") << "asteroids" << "";
    }

    void theLastTurnTappedInACountdownIsTheFirstMove()
    {
        QFETCH(QString, game);
        QFETCH(QString, presses);
        Player player({.game = game});
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Up, Qt::Key_Space, Qt::Key_F})
            player.tap(key);
        QCOMPARE(player.state(), State::CountingDown);
        QVERIFY(player.waitFor(State::Playing));
        QCOMPARE(pressesOf(player), presses);
    }

    void gameKeysThatOverlapAreNoShortcut()
    {
        Player player;
        const GameDefinition& tetris = findGame(catalog(), "tetris");
        player.services().input.bindings().bind(tetris, 0, tetris.buttons[6], 0, Qt::Key_Control);
        player.services().input.bindings().bind(tetris, 0, tetris.buttons[4], 0, Qt::Key_Q);
        start(player, "tetris", {});
        player.tap(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(player.shell().isVisible());
        QCOMPARE(pressesOf(player), "hold rotateBack");

        player.tap(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(player.state(), State::Paused);
        player.tap(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!player.shell().isVisible());
    }

    void aLongGameTakesASecondPressToRestart()
    {
        Player player({.game = "tetris"});
        for (Ticks tick = 0; tick <= LocalDriver::quickRestartTicks; ++tick)
            player.game()->tick({});
        const QString id = player.game()->id();
        for (const bool isPaused : {false, true}) {
            player.game()->setPaused(isPaused);
            player.tap(Qt::Key_R);
            QCOMPARE(player.textOf("overlayTitle"), "Restart?");
            player.tap(Qt::Key_Return);
            QCOMPARE(player.state(), State::CountingDown);
            QCOMPARE(player.game()->id(), id);
        }
        player.tap(Qt::Key_R);
        player.tap(Qt::Key_R);
        QCOMPARE(matchOf(player).ticks(), 0);
    }

    void thePointerHidesInPlayUntilItMovesOrACardShows()
    {
        Player player({.game = "tetris"});
        const QWidget* field = player.matchPage()->area().playfield().viewport();
        QCOMPARE(field->cursor().shape(), Qt::BlankCursor);
        for (const int x : {300, 310})
            QTest::mouseMove(player.shell().windowHandle(), {x, 300});
        QCOMPARE(field->cursor().shape(), Qt::ArrowCursor);
        QVERIFY(player.waitFor([&] { return field->cursor().shape() == Qt::BlankCursor; }));
        player.tap(Qt::Key_P);
        QCOMPARE(field->cursor().shape(), Qt::ArrowCursor);
    }

    void aTapCountsAndKeyRepeatDoesNot()
    {
        Player player;
        start(player, "snake", {"growthWait=0"});
        player.tap(Qt::Key_Up);
        player.hold(Qt::Key_Left);
        for (const auto type : {QEvent::KeyRelease, QEvent::KeyPress}) {
            QKeyEvent repeat(type, Qt::Key_Left, {}, {}, true);
            QApplication::sendEvent(QApplication::focusWidget(), &repeat);
        }
        QVERIFY(inputsOf(player) == Input({{0, 0, true}, {0, 0, false}, {0, 3, true}}));
    }

    void nothingMovesWhilePausedWhateverIsPressed()
    {
        Player player;
        start(player, "tetris", {});
        player.tap(Qt::Key_P);
        QCOMPARE(player.textOf("overlayTitle"), "Paused");
        const std::uint64_t before = matchOf(player).hash();
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Space, Qt::Key_C})
            player.tap(key);
        QTest::qWait(100);
        QCOMPARE(matchOf(player).hash(), before);

        player.tap(Qt::Key_P);
        QCOMPARE(player.state(), State::CountingDown);
        QVERIFY(player.waitFor(State::Playing));
        QVERIFY(inputsOf(player).empty());
    }

    void aCountAfterABrokenOneHidesWhatThePauseHides()
    {
        Player player;
        start(player, "tetris", {});
        const auto pauseAndResume = [&] {
            player.tap(Qt::Key_P);
            player.tap(Qt::Key_P);
        };
        const auto showsPieces
            = [&] { return !player.matchPage()->area().playfield().placesOfFigures().empty(); };
        pauseAndResume();
        QVERIFY(showsPieces());
        pauseAndResume();
        QCOMPARE(player.state(), State::CountingDown);
        QVERIFY(!showsPieces());
        QVERIFY(player.waitFor(State::Playing));
        QVERIFY(showsPieces());

        pauseAndResume();
        QVERIFY(showsPieces());
        player.tap(Qt::Key_R); // Another game has its own first count.
        QVERIFY(showsPieces());
    }

    void losingTheFocusPausesAndLetsGo()
    {
        Player player;
        start(player, "snake", {"growthWait=0"});
        player.hold(Qt::Key_Up);
        QCOMPARE(inputsOf(player).size(), 1U);
        {
            QWidget other;
            other.show();
            other.activateWindow();
            QVERIFY(player.waitFor(State::Paused));
            player.release(Qt::Key_Up);
        }
        player.shell().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&player.shell()));
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor(State::Playing));
        QVERIFY(inputsOf(player) == Input({{0, 0, true}, {0, 0, false}}));
    }

    void mashedKeysDoNotDismissTheResult()
    {
        Player player;
        start(player, "snake", {"wrap=false", "width=6", "height=4", "fruitGoal=99"});
        connect(player.matchPage(), &MatchPage::resultShown, this, [&] {
            for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Tab, Qt::Key_Space})
                QTest::keyClick(QApplication::focusWidget(), key);
        });
        QVERIFY(player.waitFor(State::Over));
        QCOMPARE(player.textOf("overlayTitle"), "Game over");
        QCOMPARE(player.textOf("playAgain"), "Play again");
        player.click("playAgain");
        QCOMPARE(player.state(), State::CountingDown);
    }

    void theResultDoesNotHideTheCrash()
    {
        Player player;
        start(player, "blockade", {"width=9", "height=9", "starts=[[2, 4], [6, 4]]", "roundsToWin=1"});
        QVERIFY(player.waitFor(State::Over));
        QCOMPARE(player.textOf("overlayTitle"), "Draw");
        const Playfield& playfield = player.matchPage()->area().playfield();
        const QPoint crash = playfield.placeOf(playfield.frame().board.areaOf({4, 4})).center().toPoint();
        QCoreApplication::processEvents();
        QVERIFY(!player.find("overlayTitle")->parentWidget()->geometry().contains(crash));
    }

    void ofTwoWhoTakeTurnsTheHigherScoreWins()
    {
        const Setup setup = setupOf(findGame(catalog(), "invaders"), {"players=2", "lives=1"});
        const Match match = playedBy(setup, {"", "casual"}, ticksPerHour);
        QCOMPARE(resultCard(match, match.status(), Seating::of({setup})).title, "Player 2 wins!");
        const Entries entries = PlayedGame{{.plan = {setup}}, {Outcome::Lost, {10, 20}}}.results();
        QCOMPARE(entries.at(0).outcome, Outcome::Lost);
        QCOMPARE(entries.at(1).outcome, Outcome::Won);
    }

    void namingAGameSeatsAPerson()
    {
        Settings().setPlayer(findGame(catalog(), "tetris"), 0, "expert");
        Player player({.game = "tetris"});
        QVERIFY(player.session()->plan().lineup.front().empty());
    }

    void aVictoryIsNotAGameOver()
    {
        Player player;
        start(player, "snake", {"width=6", "height=4", "fruitCount=100", "fruitGoal=1"});
        QVERIFY(player.waitFor(State::Over));
        QCOMPARE(player.textOf("overlayTitle"), "Victory!");
    }

    void restartingTakesANewSeedUnlessOneWasChosen()
    {
        Player player({.game = "snake", .seed = 7});
        player.tap(Qt::Key_R);
        QCOMPARE(matchOf(player).setup().seed, 7U);

        player.play(MatchPlan{setupOf(findGame(catalog(), "snake"), {}, UINT64_MAX)});
        player.tap(Qt::Key_R);
        QVERIFY(matchOf(player).setup().seed != UINT64_MAX);
    }

    void anotherPagePausesAndEscapeComesBack()
    {
        Player player({.game = "snake"});
        player.tap(Qt::Key_F1);
        QVERIFY(player.find("helpPage"));
        player.tap(Qt::Key_Escape);
        QCOMPARE(player.textOf("overlayTitle"), "Paused");
        player.tap(Qt::Key_Escape);
        QVERIFY(player.find("lobby"));
        QCOMPARE(player.state(), State::Empty);
    }
};

QUARTERS_TEST(MatchPageTest)

} // namespace quarters::test

#include "MatchPageTest.moc"
