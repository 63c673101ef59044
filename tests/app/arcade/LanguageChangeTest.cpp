// A new language makes every page again. What the pages showed must still be there.
#include "app/features/leaderboard/ReplayDriver.h"
#include "app/formats/ReplayFormat.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QSpinBox>

namespace quarters::test {

class LanguageChangeTest : public QObject {
    Q_OBJECT

    static const GameDefinition& snake() { return findGame(catalog(), "snake"); }
    static MatchPlan briefGame()
    {
        return {setupOf(snake(), {"width=6", "height=4", "fruitCount=100", "fruitGoal=1"})};
    }
    static bool isEntered(const QString& name) { return runCli({"scores"}).output.contains(name); }

private slots:
    void init() { forgetUserData(); }

    void theMenusAndTheLobbyFollowAndTheChoiceKeepsTheFocus()
    {
        Player player;
        player.tap(Qt::Key_Right);
        QVERIFY(player.changeLanguage("Deutsch"));
        QVERIFY(player.find("language")->hasFocus());
        QCOMPARE(player.shell().menuBar()->actions().last()->iconText(), "Hilfe");
        player.tap(Qt::Key_Escape);
        QCOMPARE(player.textOf("settings"), "Einstellungen");
        QVERIFY(player.find("host"));
        QCOMPARE(&player.selection().game(), catalog()[1]);
    }

    void aPausedGameGoesOnFromTheSameFrame()
    {
        Player player({.game = "tetris"});
        QVERIFY(player.waitFor([&] { return player.session()->match().ticks() > 0; }));
        player.tap(Qt::Key_P);
        const Match before = player.session()->match();
        QVERIFY(player.changeLanguage("Deutsch"));
        player.tap(Qt::Key_Escape);
        QCOMPARE(player.textOf("back"), "Zurück");
        QCOMPARE(player.session()->match().hash(), before.hash());

        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor(State::Playing));
        player.tap(Qt::Key_Space);
        QVERIFY(player.waitFor([&] { return player.session()->match().status().scores[0] > 0; }));
    }

    void aResultCanStillBeNamed()
    {
        Player player;
        player.play(briefGame());
        QVERIFY(player.waitFor([&] { return player.textOf("place1") == "Place 1 of 1"; }));
        QVERIFY(player.changeLanguage("Deutsch"));
        player.tap(Qt::Key_Escape);
        QCOMPARE(player.textOf("place1"), "Platz 1 von 1");
        player.click("whoPlayed1");
        player.type("Ada");
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor([] { return isEntered("Ada"); }));
    }

    void aResultThatTheDiskRefusedIsWrittenOnQuitting()
    {
        Settings().set(setting::nameAtKeys(0), "Ada");
        ensureFolder(dataFolder());
        const QString obstacle = dataFolder() + "/scores.sqlite";
        QVERIFY(QDir().mkdir(obstacle));
        {
            Player player;
            player.play(briefGame());
            QVERIFY(player.waitFor([&] { return player.textOf("notice").contains("not saved yet"); }));
            QVERIFY(player.changeLanguage("Deutsch"));
            QVERIFY(QDir().rmdir(obstacle));
        }
        QVERIFY(isEntered("Ada"));
    }

    void aTestPlayAndItsUnsavedEditsStayWithNoQuestion()
    {
        Player player;
        player.tap(Qt::Key_E, Qt::ControlModifier);
        player.find<QSpinBox>("width")->setValue(21);
        player.tap(Qt::Key_F5);
        QVERIFY(player.changeLanguage("Deutsch"));
        player.tap(Qt::Key_Escape);
        QCOMPARE(player.state(), State::Paused);
        QCOMPARE(player.session()->plan().origin, Origin::TestPlay);
        player.tap(Qt::Key_Escape);
        QCOMPARE(player.find<QSpinBox>("width")->value(), 21);
    }

    void aBuiltInDescriptionInTheEditorFollowsAndIsNoEdit()
    {
        startWithReleasedDefaults();
        Player player;
        player.tap(Qt::Key_E, Qt::ControlModifier);
        const QString english = player.selection().preset().description();
        QVERIFY(player.changeLanguage("Deutsch"));
        player.tap(Qt::Key_Escape);
        QVERIFY(player.selection().preset().description() != english);
        QCOMPARE(player.shell().findChild<QLineEdit*>("description")->text(),
                 player.selection().preset().description());
        QVERIFY(player.shell().close());
    }

    void theLeaderboardStaysAtItsTable()
    {
        Player player;
        player.tap(Qt::Key_L, Qt::ControlModifier);
        player.tap(Qt::Key_Left);
        QVERIFY(player.changeLanguage("Deutsch"));
        player.tap(Qt::Key_Escape);
        QVERIFY(player.find<QAbstractButton>("invadersTab")->isChecked());
    }

    void aReplayStaysWhereItWas()
    {
        ensureFolder(dataFolder());
        const QString file = dataFolder() + "/watched.qreplay";
        writeFileAtomically(file, writeReplay(recordedGame({setupOf(snake()), {"casual"}}, 3000)));
        Player player({.file = file});
        const auto* replay = qobject_cast<ReplayDriver*>(&player.matchPage()->driver());
        QVERIFY(player.waitFor([&] { return replay->position() > 0; }));
        player.tap(Qt::Key_Space);
        const Ticks position = replay->position();
        QVERIFY(player.changeLanguage("Deutsch"));
        player.tap(Qt::Key_Escape);
        QVERIFY(player.find("importName1"));
        QCOMPARE(player.find<KeyHints>("matchHints")->hints().at(2).keys, QStringList({",", "."}));
        player.tap(Qt::Key_Period);
        QCOMPARE(replay->position(), position + 1);
    }
};

QUARTERS_TEST(LanguageChangeTest)

} // namespace quarters::test

#include "LanguageChangeTest.moc"
