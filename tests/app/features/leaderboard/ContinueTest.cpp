// Games that are left unfinished: keeping, offering and continuing them.
#include "app/features/lobby/ContinueButton.h"
#include "app/store/files/Files.h"
#include "app/store/scores/KeptGames.h"
#include "tests/app/features/leaderboard/Scene.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Program.h"

#include <QApplication>
#include <QMessageBox>
#include <QProcess>

namespace quarters::test {

class ContinueTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        startWithReleasedDefaults();
        writeFruitPresets();
    }

    void continueShowsOnlyOnItsOwnLevelAndAGameWithNoPressIsNotKept()
    {
        Player player(playing("Endless"));
        QVERIFY(scoreAndPause(player));
        player.tap(Qt::Key_Escape);
        QVERIFY(waitForText(player, "continue", "Endless"));
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor([&] { return matchOf(player).ticks() > 0; }));
        player.tap(Qt::Key_P); // This makes a copy, which has to go again.
        player.tap(Qt::Key_Escape);
        player.selection().choosePreset(0);
        player.services().scores.waitUntilIdle();
        QVERIFY(waitForText(player, "keptGames", "Kept games: 1"));
        QVERIFY(!player.find("continue") && enteredResults().isEmpty());
        player.services().scores.waitUntilIdle();
        QCOMPARE(sql::Connection(dataFolder() + "/scores.sqlite").value("SELECT count(*) FROM kept_games"),
                 1);
    }

    void aNewGameLeavesTheKeptOnesUntilTheyAreGivenUp()
    {
        Player player(playing("Endless"));
        std::vector<std::uint64_t> frames;
        for (int game = 0; game < 2; ++game) {
            QVERIFY(scoreAndPause(player));
            frames.push_back(matchOf(player).hash());
            player.tap(Qt::Key_Escape);
            if (game == 0)
                player.tap(Qt::Key_Return);
        }
        player.selection().choosePreset(0);
        player.tap(Qt::Key_Return);
        QVERIFY(pressAKey(player));
        player.tap(Qt::Key_Escape);
        QVERIFY(waitForText(player, "continue", "Classic"));
        player.selection().select(player.selection().game(),
                                  player.services().presets.find(player.selection().game(), "Endless"));
        QVERIFY(waitForText(player, "continue", "Endless"));
        QVERIFY(enteredResults().isEmpty());

        player.click("keptGames");
        auto* menu = player.find<QMenu>("keptMenu");
        QVERIFY(menu);
        menu->close();
        player.shell().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&player.shell(), patienceMs));
        menu->actions().at(1)->trigger(); // The older one under these rules.
        QVERIFY(player.waitFor([&] { return player.session() != nullptr; }));
        QCOMPARE(matchOf(player).hash(), frames.front());

        player.tap(Qt::Key_Escape);
        QVERIFY(waitForText(player, "continue", "Endless"));
        menu->actions().last()->trigger();
        auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(question && question->text().contains("3 kept"));
        question->defaultButton()->click();
        QVERIFY(player.find("continue") && enteredResults().isEmpty());
        menu->actions().last()->trigger();
        player.click("confirm");
        QVERIFY(player.waitFor([&] { return player.find("continue") == nullptr; }));
        QCOMPARE(enteredResults().size(), 2); // The third had not scored.
    }

    void tabAndEnterReachTheMenuOfKeptGames()
    {
        Player player(playing("Endless"));
        QVERIFY(scoreAndPause(player));
        player.tap(Qt::Key_Escape);
        QVERIFY(waitForText(player, "continue", "Endless"));
        player.find("play")->setFocus();
        for (const char* next : {"continue", "keptGames"}) {
            player.tap(Qt::Key_Tab);
            QCOMPARE(player.shell().focusWidget()->objectName(), next);
        }
        player.tap(Qt::Key_Return);
        QVERIFY(player.shell().isAtHome());
        QVERIFY(player.find("keptMenu"));
    }

    void continueLeavesOutALevelsNameRatherThanCutIt()
    {
        ContinueButton button;
        button.setGames(
            {{"id", "Alexandra", "Shapes in the sky, part two", "Score 123,456  ·  12:34", true}});
        QCOMPARE(button.findChild<QPushButton*>("continue")->text(),
                 "Continue\nAlexandra\nScore 123,456  ·  12:34");
    }

    void aKeptRaceIsOfferedByItsTimeAlone()
    {
        Player player;
        const GameDefinition& tetris = findGame(catalog(), "tetris");
        player.selection().select(tetris, player.services().presets.find(tetris, "Dig"));
        player.tap(Qt::Key_Return);
        QVERIFY(pressAKey(player));
        player.tap(Qt::Key_Escape);
        QVERIFY(waitForText(player, "continue", "Dig"));
        QVERIFY(player.textOf("continue").contains("\n0:"));
    }

    void aQuitGameContinuesFromTheSameFrameAndIsEnteredOnce()
    {
        std::uint64_t frame = 0;
        {
            Player player(playing("Endless"));
            QVERIFY(scoreAndPause(player));
            frame = matchOf(player).hash();
            player.shell().close();
        }
        QString score;
        {
            Player player;
            QVERIFY(waitForText(player, "continue", "0:"));
            std::uint64_t resumed = 0;
            connect(
                &player.services().matches, &Matches::opened, this,
                [&](Driver& driver) { resumed = driver.picture()->hash(); }, Qt::SingleShotConnection);
            player.tap(Qt::Key_C);
            QVERIFY(player.waitFor(State::Playing));
            QCOMPARE(resumed, frame);
            QVERIFY(enteredResults().isEmpty());
            QVERIFY(scoreAndPause(player));
            score = scoreOf(player);
            player.tap(Qt::Key_R);
        }
        ScoreStore store = scoresOnDisk();
        QVERIFY(KeptGames(store).waiting("snake").empty());
        QCOMPARE(enteredResults(), QStringList{"Player 1 " + score});
    }

    void twoWindowsShareTheScoresAndAKilledOneLeavesItsGame()
    {
        QProcess other;
        other.start(programPath("quarters"), {"snake", "--preset", "Company"});
        Player player(playing("Brief"));
        QVERIFY(waitForText(player, "place1", "Place 1 of 1"));
        ScoreStore store = scoresOnDisk();
        QVERIFY(player.waitFor([] { return keptCopy().ticks > 0; }));
        player.game()->restart(); // A new game, which must not enter the one that is being played.
        QVERIFY(waitForText(player, "place1", "Place 2 of 2"));
        QVERIFY(KeptGames(store).waiting("snake").empty());
        QCOMPARE(enteredResults().size(), 2);

        other.kill();
        QVERIFY(other.waitForFinished(patienceMs));
        player.click("back");
        player.selection().select(player.selection().game(),
                                  player.services().presets.find(player.selection().game(), "Company"));
        QVERIFY(waitForText(player, "continue", "0:"));
        const Ticks kept = KeptGames(store).waiting("snake").at(0).game.replay.ticks;
        player.click("continue");
        QVERIFY(player.waitFor([&] { return player.session() != nullptr; }));
        QCOMPARE(matchOf(player).setup().rules.at("wrap"), RuleValue(true));
        QVERIFY(matchOf(player).ticks() >= kept);
    }

    void aCopyIsMadeWithinTenSecondsOfPlay()
    {
        Player player(playing("Endless"));
        // Stops the game dead at ten seconds, however slow the disk, without the copy that a pause makes.
        connect(player.game(), &LocalDriver::stepped, this, [&] {
            if (matchOf(player).ticks() >= Ticks{10} * ticksPerSecond)
                player.matchPage()->findChild<GameLoop*>()->stop();
        });
        QVERIFY(player.waitFor([] { return keptCopy().ticks > 0; }));
    }
};

QUARTERS_TEST(ContinueTest)

} // namespace quarters::test

#include "ContinueTest.moc"
