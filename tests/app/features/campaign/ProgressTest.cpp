// How far a profile has come: a campaign's worlds and its ending, the daily result, and the standard modes.
#include "app/features/campaign/DailyCard.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/packs/Daily.h"
#include "tests/app/features/campaign/PackWindow.h"
#include "tests/app/store/packs/Entered.h"
#include "tests/support/qt/TestMain.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>

namespace quarters::test {

class ProgressTest : public QObject {
    Q_OBJECT

    static Replay proofAsAPersons(const PackLevel& level)
    {
        Replay run = readReplay(level.proof, catalog());
        run.plan.lineup.front().clear();
        run.plan.origin = Origin::Ordinary;
        return run;
    }

    static SharedPack firstCampaign() { return PackStore(catalog()).campaignOf(*catalog().front()); }

    static void winAllBut(std::size_t open)
    {
        ScoreStore store = scoresOnDisk();
        const SharedPack campaign = firstCampaign();
        for (std::size_t index = 0; const PackLevel& level : campaign->pack.levels) {
            if (index++ != open)
                enterRun(store, proofAsAPersons(level));
        }
    }

    /// Makes the proof's presses in the game that has just been started.
    static void playAsTheProof(Player& player, const PackLevel& level)
    {
        const Replay proof = proofAsAPersons(level);
        const Match& match = player.session()->match();
        for (Input input; !match.isOver(); input.clear()) {
            appendEventsAt(match.ticks(), proof.inputs, input);
            player.game()->tick(input);
        }
    }

private slots:
    void init() { forgetUserData(); }

    void nothingIsLockedAndAnyLevelStartsFromItsWorld()
    {
        Player player;
        player.click("worlds");
        QVERIFY(waitForText(player, "worldsSummary", "Levels won: 0 of"));
        QVERIFY(!player.find("trophy"));
        const SharedPack campaign = firstCampaign();
        player.click(QStringLiteral("level%1").arg(campaign->pack.levels.size()));
        QCOMPARE(player.session()->plan().presetName, campaign->pack.levels.back().preset.name);
    }

    void downGoesToTheNextWorldAndAButtonLeadsToThePuzzles()
    {
        Player player;
        QVERIFY(
            player.waitFor([&] { return player.services().packs.ofGame(*catalog().front()).size() == 2; }));
        player.click("worlds");
        QVERIFY(player.waitFor([&] { return player.find("level1")->hasFocus(); }));
        player.tap(Qt::Key_Down);
        QVERIFY(player.find("level7")->hasFocus());
        player.click("otherWorlds");
        QVERIFY(waitForText(player, "worldsTitle", "Head and tail"));
    }

    void theWinThatFinishesACampaignLeadsToItsEnding()
    {
        winAllBut(1);
        Player player;
        QVERIFY(waitForText(player, "choice", "2. "));
        player.tap(Qt::Key_Return);
        playAsTheProof(player, firstCampaign()->pack.levels[1]);
        QVERIFY(playOut(player));
        QCOMPARE(player.textOf("ending"), "The ending");
        player.tap(Qt::Key_Return);
        QVERIFY(waitForText(player, "worldsTitle", "You have finished"));
        QVERIFY(player.find("trophy"));
    }

    void theFirstCampaignsAreAmongThePacks()
    {
        Player player;
        player.tap(Qt::Key_Left);
        QVERIFY(player.waitFor([&] {
            const std::optional<LevelRef>& level = player.selection().level();
            return level && level->owner->title() == "Garden path";
        }));
    }

    void aDailyResultIsCopiedAsOneLine()
    {
        Player player;
        const LevelRef level{dailyPack({2027, 2, 3}, catalog())};
        const Win win = level->result.value_or(Win());
        const DailyCard card(player.services(), level, win);
        card.findChild<QPushButton*>("copyDailyResult")->click();
        const QString line = QApplication::clipboard()->text();
        QVERIFY2(line.startsWith("Quarters 2027-02-03 · ") && line.endsWith("medal"), qPrintable(line));
        QVERIFY(line.contains(QString::fromStdString(textOf(win, level->ranking).english())));
    }

    void aStandardModeGivesMedalsInFreePlay()
    {
        const PackLevel sprint = PackStore(catalog()).find("Standard modes").levels.front();
        Player player({.game = "tetris", .preset = "Sprint"});
        QVERIFY(player.waitFor([&] { return player.services().packs.standardMode(sprint.key).has_value(); }));
        player.play(proofAsAPersons(sprint).plan);
        playAsTheProof(player, sprint);
        QVERIFY(playOut(player));
        QCOMPARE(player.textOf("medal"), "Author's medal");
    }
};

QUARTERS_TEST(ProgressTest)

} // namespace quarters::test

#include "ProgressTest.moc"
