// From the play page to the database: entering and naming a result.
#include "app/store/files/Files.h"
#include "editor/shared/text/Translated.h"
#include "tests/app/features/leaderboard/Scene.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Program.h"

#include <QApplication>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSpinBox>

namespace quarters::test {

class GameRecorderTest : public QObject {
    Q_OBJECT

    static bool waitForCard(Player& player)
    {
        return player.waitFor(
            [&] { return player.find("playAgain") != nullptr && player.find("playAgain")->hasFocus(); });
    }

    static bool openNameField(Player& player)
    {
        if (!waitForCard(player))
            return false;
        player.tap(Qt::Key_F2);
        return player.find("name1") != nullptr && player.find("name1")->hasFocus();
    }

    static bool waitForResults(Player& player, const QStringList& results)
    {
        return player.waitFor([&] { return enteredResults() == results; });
    }

private slots:
    void init()
    {
        startWithReleasedDefaults();
        writeFruitPresets();
    }

    void aNewBestIsAnnouncedInPlayAndTheCardTellsTheDistanceAndOffersTheReplay()
    {
        Player player(playing("Brief"));
        const Input faster{{0, 4, true}};
        const Input slower{{0, 5, true}};
        const auto playWith = [&](Input input) {
            player.game()->restart();
            player.services().scores.waitUntilIdle();
            QCoreApplication::processEvents();
            while (!matchOf(player).isOver())
                player.game()->tick(std::exchange(input, {}));
            return waitForText(player, "place1", "of");
        };
        const auto hasBeatenTheBest = [&] {
            return player.matchPage()->area().playfield().frame().readouts.back().caption.english()
                == "Old best";
        };
        QVERIFY(playWith(slower));
        const int slow = scoreOf(player).toInt();
        QVERIFY(!hasBeatenTheBest());
        QVERIFY(playWith(faster));
        const int quick = scoreOf(player).toInt();
        QCOMPARE_GT(quick, slow);
        QVERIFY(hasBeatenTheBest());
        QVERIFY(playWith({}));
        QVERIFY(!hasBeatenTheBest());
        QCOMPARE(player.textOf("gap1"),
                 QString("%1 points from the next place").arg(quick - scoreOf(player).toInt()));
        QVERIFY(player.textOf("overlayFigures").contains("Length"));

        player.click("watch");
        QVERIFY(waitForText(player, "replayDetail", "Brief  ·  " + scoreOf(player)));
        player.tap(Qt::Key_Escape);
        QVERIFY(player.find("playAgain"));
    }

    void aScoreIsWrittenBeforeItIsNamedAndOutlivesARestart()
    {
        QString score;
        {
            Player player(playing("Brief"));
            QVERIFY(player.waitFor(State::Over));
            score = scoreOf(player);
            for (const Qt::Key mashed : {Qt::Key_Space, Qt::Key_F, Qt::Key_S, Qt::Key_Up})
                player.tap(mashed);
            QVERIFY(waitForText(player, "place1", "Place 1 of 1"));
            QCOMPARE(enteredResults(), QStringList{"Player 1 " + score});
            QVERIFY(openNameField(player));
            QCOMPARE(player.textOf("name1"), "");
            player.type("<b>Rö");
            player.tap(Qt::Key_Return);
            QVERIFY(player.find("playAgain")->hasFocus());
        }
        Player player;
        QVERIFY(waitForText(player, "best", score + "  ·  <b>Rö"));
        player.tap(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(waitForNames(player, {"<b>Rö"}));

        player.click("playTheseRules");
        QVERIFY(player.waitFor([&] {
            return translated(player.matchPage()->area().playfield().frame().readouts.back().value) == score;
        }));
        QCOMPARE(translated(player.matchPage()->area().playfield().frame().readouts.back().caption), "Best");
        QVERIFY(waitForText(player, "place1", "Place 2 of 2"));
        QCOMPARE(player.textOf("whoPlayed1"), "Not <b>Rö? (F2)");
        QVERIFY(openNameField(player));
        player.type("rosa");
        player.tap(Qt::Key_Return);
        QVERIFY(waitForResults(player, {"<b>Rö " + score, "rosa " + score}));
        QCOMPARE(player.services().profiles.current().name, "<b>Rö");
        player.tap(Qt::Key_R);
        QCOMPARE(player.state(), State::CountingDown);
    }

    void aNameThatIsBeingTypedSurvivesQuitting()
    {
        {
            Player player(playing("Brief"));
            QVERIFY(openNameField(player));
            player.type("Ada");
            player.shell().close();
        }
        QVERIFY(enteredResults().value(0).startsWith("Ada "));
    }

    void escapeTakesBackAStrayKeyAndShortcutsPassTheNameField()
    {
        Settings().set(setting::nameAtKeys(0), "Ada");
        Player player(playing("Brief"));
        QVERIFY(openNameField(player));
        player.type("s");
        player.tap(Qt::Key_Escape);
        QCOMPARE(player.textOf("whoPlayed1"), "Not Ada? (F2)");
        player.tap(Qt::Key_F2);
        // A text field claims Ctrl+E only under X11, but this one everywhere.
        const QSignalSpy triggers(player.shell().addAction("Trial", QKeySequence::SelectAll),
                                  &QAction::triggered);
        player.tap(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(triggers.size(), 1);
        player.shell().close();
        QCOMPARE(player.services().profiles.current().name, "Ada");
    }

    void aSlipInAFirstNameCanBeMendedOnTheSameCard()
    {
        Player player(playing("Brief"));
        for (const char* name : {"Adz", "Ada"}) {
            QVERIFY(openNameField(player));
            player.type(name);
            player.tap(Qt::Key_Return);
        }
        QVERIFY(waitForResults(player, {"Ada " + scoreOf(player)}));
        player.services().scores.waitUntilIdle();
        QCOMPARE(player.services().profiles.current().name, "Ada");
        QCOMPARE(scoresOnDisk().placing(1).value().entry.owner, firstProfile);
    }

    void keysOnTheCardRenameNobody()
    {
        for (const QString name : {"", "Ada"}) {
            Player player;
            if (!name.isEmpty())
                player.services().profiles.rename(firstProfile, name);
            player.play({setupOf(findGame(catalog(), "blockade"), {"width=5", "height=5", "roundsToWin=1"}),
                         {"", "smart"}});
            QCOMPARE(translated(player.game()->seatNames().at(0)), name);
            QVERIFY(waitForCard(player));
            player.type("sr");
            player.tap(Qt::Key_Return);
            QCOMPARE(player.state(), State::CountingDown);
            QCOMPARE(player.services().profiles.current().name, name);
            player.services().scores.waitUntilIdle();
            QVERIFY(enteredResults("blockade").at(0).startsWith(name.isEmpty() ? "Player 1" : name));
        }
    }

    void theLeaderboardTellsOfAMatchThatWasBrokenOff()
    {
        const MatchPlan plan{setupOf(findGame(catalog(), "blockade"))};
        scoresOnDisk().enter({.replay = recordedGame(plan, 5),
                              .status = {.scores = {2, 1}},
                              .names = {"Ada", "Bo"},
                              .brokenOff = LostSeats().set(1)});
        Player player;
        player.selection().select(*plan.setup.game);
        player.tap(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(
            waitForText(player, "breakOff", "Broken off at Ada (2), Bo (1). The connection to Bo was lost."));
        QCOMPARE(columnOf(player, "entries", "Result"), QStringList({"Broken off", "Broken off"}));
    }

    void aLostRaceSaysWhyItIsNotEntered()
    {
        Player player;
        const GameDefinition& tetris = findGame(catalog(), "tetris");
        player.play(MatchPlan{Setup::of(tetris, shippedPreset(tetris, "Sprint").rules, 1)});
        QVERIFY(player.waitFor([&] {
            player.tap(Qt::Key_Space);
            return player.state() == State::Over;
        }));
        QVERIFY(waitForText(player, "notEntered", "Only a finished race"));
    }

    void aTestPlayBesideAPausedGameIsEnteredUnderNoPresetsName()
    {
        Player player(playing("Brief"));
        player.tap(Qt::Key_E, Qt::ControlModifier);
        player.find<QSpinBox>("width")->setValue(21);
        player.tap(Qt::Key_F5);
        QCOMPARE(player.services().matches.findChildren<LocalDriver*>().size(), 2);
        QVERIFY(player.waitFor([] { return !scoresOnDisk().tables("snake").empty(); }));
        QCOMPARE(scoresOnDisk().tables("snake").at(0).shownName(), "Custom rules");
    }

    void aTestPlayBesideAPausedGameIsEnteredOnQuitting()
    {
        {
            Player player(playing("Endless"));
            for (const QKeyCombination key : {Qt::CTRL | Qt::Key_E, QKeyCombination(Qt::Key_F5)})
                player.tap(key.key(), key.keyboardModifiers());
            QCOMPARE(player.services().matches.findChildren<LocalDriver*>().size(), 2);
            QVERIFY(player.waitFor([&] { return matchOf(player).status().scores[0] > 0; }));
            player.shell().close();
        }
        QCOMPARE(scoresOnDisk().tables("snake").at(0).key.category, Category::TestPlay);
    }

    void restartingEntersTheScoreSoFar()
    {
        Player player(playing("Endless"));
        QVERIFY(scoreAndPause(player));
        const QString result = "Player 1 " + scoreOf(player);
        player.tap(Qt::Key_R);
        QVERIFY(waitForResults(player, {result}));
    }

    void whenTheDiskRefusesPlayGoesOnAndTheScoreIsWrittenLater()
    {
        const QString database = dataFolder() + "/scores.sqlite";
        scoresOnDisk().enter(snakeGame("Old", 600));
        const std::string before = contentsOf(database.toStdString());
        QVERIFY(QDir().mkdir(database + "-journal")); // No journal can be made, even by root.

        Player player(playing("Brief"));
        QVERIFY(waitForText(player, "notice", "not saved yet"));
        QVERIFY(openNameField(player));
        QVERIFY(contentsOf(database.toStdString()) == before);
        QVERIFY(QDir().rmdir(database + "-journal"));
        player.type("Ada");
        player.tap(Qt::Key_Return);
        QVERIFY(waitForText(player, "place1", "Place 1 of 1"));
        QCOMPARE(enteredResults().size(), 2);
        QVERIFY(enteredResults().contains("Ada " + scoreOf(player)));
    }

    void thePlayerIsToldOfDamageAndOfANewerDatabase()
    {
        const QString database = dataFolder() + "/scores.sqlite";
        scoresOnDisk().enter(snakeGame("Old", 600));
        writeFileAtomically(database, "rubbish");
        {
            Player player;
            QVERIFY(waitForText(player, "notice", "is restored"));
            QVERIFY(waitForText(player, "best", "Old"));
        }
        sql::Connection(database).run("PRAGMA user_version = 99");
        const std::string newer = contentsOf(database.toStdString());
        {
            Player player(playing("Brief"));
            QVERIFY(waitForText(player, "notice", "newer version"));
            QVERIFY(player.waitFor(State::Over));
            player.tap(Qt::Key_L, Qt::ControlModifier);
            QVERIFY(waitForText(player, "messageDetail", "newer version"));
        }
        QVERIFY(contentsOf(database.toStdString()) == newer);
    }

    void twoPeopleNameTheirDuelAndLanMatchesJoinTheRecord()
    {
        Player player;
        const MatchPlan plan{
            setupOf(findGame(catalog(), "blockade"), {"width=5", "height=5", "roundsToWin=1"}), {}, "Tiny"};
        player.play(plan);
        QVERIFY(openNameField(player));
        player.type("Ada");
        player.tap(Qt::Key_Return);
        player.type("Bo");
        player.tap(Qt::Key_Return);
        QVERIFY(waitForText(player, "place2", "0 won, 1 drawn, 0 lost"));

        MatchPlan lan = plan;
        lan.origin = Origin::Lan;
        ++lan.setup.seed;
        player.services().scores.finish("lan",
                                        {recordedGame(lan, 5), {.outcome = Outcome::Won}, {"Bo", "Ada"}});
        player.tap(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(player.waitFor([&] { return columnOf(player, "records", "Wins") == QStringList{"1", "0"}; }));
        QCOMPARE(columnOf(player, "records", "Name"), QStringList({"Bo", "Ada"}));
        QCOMPARE(columnOf(player, "records", "Draws"), QStringList({"1", "1"}));
        QCOMPARE(columnOf(player, "records", "Losses"), QStringList({"0", "1"}));
    }
};

QUARTERS_TEST(GameRecorderTest)

} // namespace quarters::test

#include "GameRecorderTest.moc"
