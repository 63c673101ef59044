// The solver's win as the proof of a pack's level.
#include "app/formats/PresetFormat.h"
#include "app/store/files/Files.h"
#include "app/store/files/Paths.h"
#include "tests/app/features/leaderboard/Scene.h"
#include "tests/support/PuzzleLevels.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

namespace quarters::test {

class SolverProofTest : public QObject {
    Q_OBJECT

    static void storeCrateLevel(const std::vector<std::string>& rows)
    {
        const GameDefinition& game = findGame(catalog(), "snake");
        const Preset preset{
            .game = "snake", .name = "Crate", .rules = setupOf(game, cratePuzzle(rows)).rules};
        ensureFolder(dataFolder() + "/presets/snake");
        writeFileAtomically(dataFolder() + "/presets/snake/Crate.json", writePreset(preset, game));
    }

    static bool addAndSolve(Player& player)
    {
        player.tap(Qt::Key_E, Qt::ControlModifier);
        player.click("addToPack");
        const bool isAdded = waitForText(player, "packState", "0 of 1");
        player.click("solveLevel");
        return isAdded;
    }

private slots:
    void init() { forgetUserData(); }

    void theMarkSurvivesAnEditAndAnInstallAndAPersonsWinReplacesIt()
    {
        storeCrateLevel({"", "..c.t"});
        Player player({.preset = "Crate"});
        QVERIFY(addAndSolve(player));
        QVERIFY(waitForText(player, "packAdvice", "The computer's win is the proof"));
        QVERIFY(player.find("medals")->accessibleDescription().startsWith("Computer's medal: 4 moves"));

        storeCrateLevel({"", "..c.t", "", "", "#"});
        player.tap(Qt::Key_Escape);
        player.tap(Qt::Key_K, Qt::ControlModifier);
        player.services().scores.waitUntilIdle();
        QCoreApplication::processEvents();
        QTest::keyClicks(player.find("packTitle"), "Mine");
        player.click("copyPack");
        QVERIFY(player.waitFor([&] { return player.services().packs.installed().size() == 1; }));
        const Pack installed = player.services().packs.packStore().find("Mine");
        QVERIFY(installed.levels.at(0).isProvedBySolver());
        QVERIFY(installed.levels.at(0).preset.rules
                == setupOf(*installed.levels.at(0).game, cratePuzzle({"", "..c.t", "", "", "#"})).rules);
        QVERIFY(player.services().progress.wins().medalOf(installed.levels.at(0)) == Medal::None);

        player.click("proveLevel");
        QVERIFY(player.waitFor(State::Playing));
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Up, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right})
            player.tap(key);
        QVERIFY(waitForText(player, "overlayTitle", "Proved!"));
        player.click("back");
        QVERIFY(waitForText(player, "packAdvice", "Your best win is the proof"));
        QVERIFY(player.find("medals")->accessibleDescription().startsWith("Author's medal: 6 moves"));
        QVERIFY(!player.find("solveLevel")->isEnabled());
    }

    void aLevelThatCannotBeWonStaysUnproved()
    {
        storeCrateLevel({".....c", "..t"});
        Player player({.preset = "Crate"});
        QVERIFY(addAndSolve(player));
        QVERIFY(waitForText(player, "packAdvice", "none leads to a win"));
        QVERIFY(player.textOf("packState").startsWith("0 of 1"));
    }
};

QUARTERS_TEST(SolverProofTest)

} // namespace quarters::test

#include "SolverProofTest.moc"
