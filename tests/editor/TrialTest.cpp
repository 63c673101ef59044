#include "editor/trial/TrialView.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Playback.h"
#include "tests/editor/PlainArt.h"
#include "tests/support/PuzzleLevels.h"
#include "tests/support/qt/TestMain.h"

#include <QtTest>
#include <QtWidgets>

using namespace quarters;
using namespace quarters::test;

namespace {

TrialGames gamesEnding(Outcome outcome, Ticks ticks, int count = gamesPerTrial)
{
    return TrialGames(count, {.ticks = ticks, .outcome = outcome});
}

/// The game with other defaults, under which it is over quickly.
GameDefinition withDefaults(const char* id, const std::vector<std::string>& changes)
{
    GameDefinition game = findGame(catalog(), id);
    const RuleValues values = setupOf(game, changes).rules;
    for (Rule& rule : game.rules.rules)
        rule.defaultValue = values.at(rule.key);
    return game;
}

TrialGames playedInTurn(const GameDefinition& game, const RuleValues& rules)
{
    TrialGames games;
    for (int seed = 1; seed <= gamesPerTrial; ++seed)
        games.push_back(playTrialGame(trialPlan(game, rules), seed, false).value());
    return games;
}

const PlainArt plainArt;
const std::string walledIn = R"(walls=["...#", "...#", "####"])";

} // namespace

class TrialTest : public QObject {
    Q_OBJECT

    static QString verdictAfterTrial(const GameDefinition& game, const std::vector<std::string>& changes)
    {
        RulesDocument document(game.rules);
        document.open(setupOf(game, changes).rules);
        TrialView view(game, document, plainArt);
        view.start();
        const auto* progress = view.findChild<QProgressBar*>();
        if (progress->isHidden() || !QTest::qWaitFor([&] { return progress->isHidden(); }, 200'000))
            return {};
        return view.findChild<QLabel*>("verdict")->text() + u' ' + view.findChild<QLabel*>("tally")->text();
    }

private slots:
    void theVerdictComparesHowOftenTheComputerLoses()
    {
        const auto verdict = [](const TrialGames& games) {
            return QString::fromStdString(verdictOnLosses(games, gamesEnding(Outcome::Lost, 6000)).english());
        };
        QCOMPARE(verdict(gamesEnding(Outcome::Lost, 5500)), "About as hard as the default.");
        QCOMPARE(verdict(gamesEnding(Outcome::Lost, 4000)), "About 1.5 times as hard as the default.");
        QCOMPARE(verdict(gamesEnding(Outcome::Lost, 3100)), "About twice as hard as the default.");
        QCOMPARE(verdict(gamesEnding(Outcome::Lost, 12'000)), "About half as hard as the default.");
        QCOMPARE(verdict(gamesEnding(Outcome::Lost, 30'000)), "About 5 times as easy as the default.");
        QCOMPARE(verdict(gamesEnding(Outcome::Lost, 10)), "Much harder than the default.");
        QCOMPARE(verdict(gamesEnding(Outcome::Won, 10)), "The computer never lost.");
    }

    void withAGoalTheVerdictFollowsTheShareOfWins()
    {
        const auto verdict = [](int wins, Ticks ticks) {
            TrialGames games = gamesEnding(Outcome::Lost, ticks);
            std::fill_n(games.begin(), wins, TrialGame{.ticks = ticks, .outcome = Outcome::Won});
            return QString::fromStdString(verdictOnWins(games).english());
        };
        QCOMPARE(verdict(181, 100), "Easy for the computer.");
        QCOMPARE(verdict(73, 5000), "Hard for the computer.");
        QCOMPARE(verdict(0, 6000), "Very hard for the computer.");

        // Games that are stopped are not won, so they cannot make a level easier than one that is won more.
        TrialGames games = gamesEnding(Outcome::Playing, 100);
        std::fill_n(games.begin(), 101, TrialGame{.ticks = 30, .outcome = Outcome::Won});
        QCOMPARE(verdictOnWins(games).english(), "Moderate for the computer.");
        QCOMPARE(timeToWin(games), 30);
        QCOMPARE(marginOfWins(games), 7);
        QVERIFY(marginOfWins(gamesEnding(Outcome::Won, 1, 5)) > 20);

        const GameDefinition& tetris = findGame(catalog(), "tetris");
        QVERIFY(hasGoal(tetris.rules, tetris.rules.defaults()));
        QVERIFY(!hasGoal(tetris.rules, setupOf(tetris, {"goalLines=0"}).rules));
    }

    void takingTurnsIsNoEasier()
    {
        for (const char* id : {"asteroids", "invaders"})
            QVERIFY(verdictAfterTrial(withDefaults(id, {"lives=1"}), {"players=2"})
                        .contains("About as hard as the default."));
    }

    void aRunningTrialShowsItsCountItsTimeAndARoughVerdict()
    {
        const GameDefinition& game = findGame(catalog(), "asteroids");
        RulesDocument document(game.rules);
        TrialView view(game, document, plainArt);
        const auto* verdict = view.findChild<QLabel*>("verdict");
        QStringList seen;
        view.start();
        QTimer watch;
        connect(&watch, &QTimer::timeout, this,
                [&] { seen << verdict->text() + view.findChild<QLabel*>("gamesDone")->text(); });
        watch.start(0);
        const QRegularExpression rough(
            "as the default.*Games played: \\d+ of 200 · Time left: about \\d+:\\d\\d");
        QTRY_VERIFY_WITH_TIMEOUT(!seen.filter(rough).isEmpty(), 200'000);
    }

    void aSlowTrialGivesAnEstimateBeforeItsFirstGameEnds()
    {
        const GameDefinition& game = findGame(catalog(), "blockade");
        RulesDocument document(game.rules);
        document.open(setupOf(game, {"width=255", "height=255", "players=8", "roundsToWin=99"}).rules);
        TrialView view(game, document, plainArt);
        view.start();
        QTRY_VERIFY_WITH_TIMEOUT(view.findChild<QLabel*>("gamesDone")->text().contains("may take up to"),
                                 60'000);
        QCOMPARE(view.findChild<QListWidget*>()->count(), 0);
    }

    void seatsAreEvenUnlessChanceCannotExplainTheGap()
    {
        const auto verdict = [](int wins, int seats = 2) {
            TrialGames games = gamesEnding(Outcome::Lost, 100);
            std::fill_n(games.begin(), wins, TrialGame{.outcome = Outcome::Won});
            return QString::fromStdString(fairnessVerdict(games, seats).english());
        };
        QCOMPARE(verdict(110), "The two seats are about even.");
        QCOMPARE(verdict(125), "Seat 1 has the advantage.");
        QCOMPARE(verdict(60), "Seat 2 has the advantage.");
        QCOMPARE(verdict(27, 8), "Seat 1 wins about its share.");
        QCOMPARE(verdict(60, 8), "Seat 1 has the advantage.");
        QCOMPARE(verdict(5, 8), "Seat 1 is at a disadvantage.");
    }

    void aCrampedSnakeIsFoundHarder()
    {
        const GameDefinition game = withDefaults("snake", {"width=12", "height=12", "movesPerSecond=60"});
        QVERIFY(verdictAfterTrial(game, {}).contains("About as hard as the default."));
        const QString verdict = verdictAfterTrial(game, {"width=5", "height=5"});
        QVERIFY2(verdict.startsWith("Won ") && verdict.contains("Very hard"), qPrintable(verdict));
    }

    void aPuzzleIsNotJudgedButSolved()
    {
        const QString crates = verdictAfterTrial(findGame(catalog(), "snake"), cratePuzzle({"", "..c.t"}));
        QVERIFY2(crates.startsWith("The trial cannot judge") && crates.contains("4 moves"),
                 qPrintable(crates));
        const QString squares = verdictAfterTrial(findGame(catalog(), "tetris"), twoSquaresPuzzle());
        QVERIFY2(squares.startsWith("The trial cannot judge") && squares.contains("2 moves"),
                 qPrintable(squares));
    }

    void whereThePlayerIsBaffledTheTrialFollowsTheSolver()
    {
        // Only a snake that turns away from the exit, and waits, finds it harmless.
        std::vector<std::string> level = keyLevel(R"(["", "", "...e"])");
        level.back()
            = R"(logic=[{"when": {"touched": "exit"}, "do": [{"end": "win"}], "if": [{"counter": "seconds", "atLeast": 4}]},
                                 {"when": {"touched": "exit"}, "do": [{"end": "lose"}]}])";
        const QString verdict = verdictAfterTrial(findGame(catalog(), "snake"), level);
        QVERIFY2(verdict.contains("follow the solver's plan") && !verdict.contains("ard for the computer"),
                 qPrintable(verdict));
    }

    void aLevelThatThePlayerUnderstandsIsPlayedAsUsual()
    {
        const QString verdict = verdictAfterTrial(findGame(catalog(), "snake"), keyLevel(R"(["...k.d.e"])"));
        QVERIFY2(verdict.contains("Easy for") && !verdict.contains("solver"), qPrintable(verdict));
    }

    void aWalledInSeatIsFoundOut()
    {
        const GameDefinition game
            = withDefaults("blockade", {"width=7", "height=7", "movesPerSecond=60", "roundsToWin=1"});
        QVERIFY(verdictAfterTrial(game, {}).contains("The two seats are about even."));
        QVERIFY(verdictAfterTrial(game, {walledIn}).contains("Seat 2 has the advantage."));
    }

    void eachSeedIsPlayedOnceWhateverWasCancelledBefore()
    {
        const GameDefinition game = withDefaults("snake", {"width=7", "height=7", "movesPerSecond=60"});
        const RuleValues edited = setupOf(game, {"width=5"}).rules;
        TrialRunner runner(game);
        connect(&runner, &TrialRunner::progressed, this, [&] {
            if (runner.isRunning() && runner.plan().setup.rules != edited && runner.usualGames().size() == 3)
                runner.stop();
        });
        runner.start(setupOf(game, {"height=5"}).rules);
        QTRY_VERIFY_WITH_TIMEOUT(!runner.isRunning(), 200'000);
        QVERIFY(!runner.usualGames().empty() && runner.usualGames().size() < gamesPerTrial);

        runner.start(edited);
        QTRY_VERIFY_WITH_TIMEOUT(!runner.isRunning(), 200'000);
        QVERIFY(std::ranges::is_permutation(runner.games(), playedInTurn(game, edited)));
        QVERIFY(std::ranges::is_permutation(runner.usualGames(), playedInTurn(game, game.rules.defaults())));
        QTRY_COMPARE(runner.percentDone(), 100);
    }

    void aCancelledGameIsNotPlayedToItsEnd()
    {
        const GameDefinition& game = findGame(catalog(), "snake");
        QVERIFY(!playTrialGame(trialPlan(game, game.rules.defaults()), 1, true));
    }

    void aMarkOnTheLevelLeadsToTheGameInWhichItHappened()
    {
        const GameDefinition& game = findGame(catalog(), "snake");
        RulesDocument document(game.rules);
        document.open(
            setupOf(game, {"width=12", "height=12", "wrap=false", "movesPerSecond=6", "fruitGoal=25"}).rules);
        TrialView view(game, document, plainArt);
        view.show();
        view.start();
        QTRY_COMPARE_WITH_TIMEOUT(view.findChild<QListWidget*>()->count(), gamesPerTrial, 200'000);

        std::optional<Playback> watched;
        Ticks start = 0;
        connect(&view, &TrialView::watchWanted, this,
                [&](const Replay& replay, const QString& /*title*/, Ticks from) {
                    watched.emplace(replay);
                    start = from;
                });
        const Point at = playTrialGame(trialPlan(game, document.values()), 9, false)->deaths.at(0).death.at;
        QTest::mouseDClick(view.findChild<QWidget*>("deathMap"), Qt::LeftButton, {}, {at.x, at.y});
        QTRY_VERIFY_WITH_TIMEOUT(watched.has_value(), 200'000);
        watched->runToEnd();
        QVERIFY(watched->match().lastEvents().deaths.at(0).at == at);
        QCOMPARE(start, std::max<Ticks>(0, watched->match().ticks() - 4 * ticksPerSecond));
    }

    void stoppingKeepsTheFiguresSoFar()
    {
        const GameDefinition& game = findGame(catalog(), "asteroids");
        RulesDocument document(game.rules);
        document.set(*game.rules.find("goalWaves"), 2);
        TrialView view(game, document, plainArt);
        view.show();
        auto* button = view.findChild<QPushButton*>("runTrial");
        button->click();
        QCOMPARE(button->text(), "Stop");
        const auto* games = view.findChild<QListWidget*>();
        connect(games->model(), &QAbstractItemModel::rowsInserted, &view, &TrialView::stop,
                Qt::QueuedConnection);
        QTRY_COMPARE_WITH_TIMEOUT(button->text(), "Run the trial", 200'000);
        QVERIFY(view.findChild<QLabel*>("verdict")->text().startsWith("Won "));
        QVERIFY(games->count() > 0);

        document.set(*game.rules.find("players"), 0);
        QVERIFY(!button->isEnabled());
        QVERIFY(view.findChild<QLabel*>("gamesDone")->text().contains("changed since"));
    }
};

QUARTERS_TEST(TrialTest)
#include "TrialTest.moc"
