#include "app/store/packs/PackStore.h"

#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/packs/Group.h"
#include "app/store/packs/PackDrafts.h"
#include "gamecore/Catalog.h"
#include "tests/app/store/packs/Entered.h"
#include "tests/support/Levels.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QDirIterator>
#include <QTest>

namespace quarters::test {

class PackStoreTest : public QObject {
    Q_OBJECT

    static PackStore packStore() { return PackStore(catalog()); }
    static ScoreStore scores() { return {catalog(), dataFolder()}; }

    static void enter(const Replay& run, const QString& name = {})
    {
        ScoreStore store = scores();
        enterRun(store, run, name);
    }

    static Wins wins()
    {
        ScoreStore store = scores();
        return Wins::read(store, firstProfile);
    }

    static QString golden(const char* name)
    {
        return QString::fromStdString(sourcePath("tests/golden/packs") / name);
    }

    /// "Bob 4 0": each name with its medals as numbers.
    static QStringList standings(const PackEntry& entry)
    {
        QStringList lines;
        for (const GroupMember& member : Group::of(entry, wins(), "Me", packStore()).members) {
            lines << member.name;
            for (const std::optional<GroupRun>& run : member.runs)
                lines.back() += u' ' + QString::number(run ? static_cast<int>(run->medal) : 0);
        }
        return lines;
    }

    static constexpr std::string_view slowly = "0 1 slower\n0 1 slower\n0 1 slower";

private slots:
    void init() { forgetUserData(); }

    void theSamplesOfFormatOneOpenWhole()
    {
        const Pack pack = PackChecker(catalog()).proved(packStore().find(golden("pack-1.qpack")));
        QCOMPARE(pack.name + " by " + pack.author, "Three for Bob by Ann");
        const Pack stored = packStore().find(golden("pack-1.qpack"));
        QVERIFY(std::ranges::equal(stored.levels, pack.levels, {}, &PackLevel::result, &PackLevel::result));
        QVERIFY(readPack(writePack(stored), catalog()).levels == stored.levels);
        QVERIFY(writePack(packStore().find(golden("pack-code-1.txt"))) == writePack(stored));
        QVERIFY(writePack(PackChecker(catalog()).proved(packStore().find(golden("draft-1.qpack"))))
                == writePack(pack));
        packStore().keep(readResults(readFile(golden("results-1.qresults"), maxPackBytes)));
        QCOMPARE(standings(*packStore().install(pack)), QStringList({"Ann 4 4 4", "Bob 4 2 4"}));
    }

    void aCheckTrustsNoClaimAndNamesEachLevelThatFails()
    {
        Pack pack = packOf(
            "Pack",
            {straightLevel("A"), straightLevel("B", 5), straightLevel("C", 6), straightLevel("D", 7)});
        pack.levels[0].result = Win{1, 1};
        pack.levels[1].proof = pack.levels[0].proof;
        pack.levels[2].proof.clear();
        Replay forged = runOf(straightLevel("D", 7));
        --forged.ticks;
        pack.levels[3].proof = writeReplay(forged);

        const std::vector<Problems> faults = PackChecker(catalog()).prove(pack);
        QVERIFY(faults[0].empty() && pack.levels[0].result.value_or(Win()).ticks == ticksPerSecond);
        QVERIFY(mentions(faults[1].at(0).message.english(),
                         "Level 2, \"B\": The proof was played under other rules"));
        QVERIFY(mentions(faults[2].at(0).message.english(), "no proof"));
        QVERIFY(mentions(faults[3].at(0).message.english(), "does not check"));
    }

    void aCheckTellsItsProgressAndStopsWhenCancelledOrOutOfTime()
    {
        const Pack pack = packOf("Pack", {straightLevel("A"), straightLevel("B", 5), straightLevel("C", 6)});
        int last = -1;
        const auto untilSecond = [&](int done, int total) { return (last = done) < 1 && total == 3; };
        QVERIFY(mentions(refusalOf([&] { PackChecker(catalog(), untilSecond).proved(pack); }), "Cancelled"));
        QCOMPARE(last, 1);
        QVERIFY(mentions(
            refusalOf([&] { PackChecker(catalog(), {}, std::chrono::milliseconds(-1)).proved(pack); }),
            "too much work"));
    }

    void noTitleReachesOutsideTheFolderOrTakesAnothersPlace()
    {
        const std::vector<std::string> titles{"../../out",           "/etc/x", "..", "out", "C:\\con",
                                              std::string(900, 'x'), "<b>%1"};
        for (const std::string& title : titles) {
            packStore().install(packOf(title, {straightLevel("A")}, "../.."));
            packStore().keep({title, "../..", "../../Bob", {}});
        }
        packStore().install(packOf("out", {straightLevel("A")}, "Somebody else"));
        QCOMPARE(packStore().installed().packs.size(), titles.size() + 1);
        for (QDirIterator file(dataFolder() + "/..", QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            QVERIFY(file.nextFileInfo().canonicalFilePath().startsWith(
                QDir(packStore().folder()).canonicalPath() + u'/'));
    }

    void aNewerCopyKeepsTheMedalsOfUnchangedLevelsAndRemovingLosesNoScore()
    {
        packStore().install(packOf("Pack", {straightLevel("A"), straightLevel("B", 5)}));
        enter(runOf(straightLevel("A")));
        enter(runOf(straightLevel("B", 5)));
        const Pack newer = packOf(" PACK", {straightLevel("B", 6), straightLevel("A, renamed and moved")});
        const SharedPack installed = packStore().install(newer);
        QCOMPARE(packStore().installed().packs.size(), 1);
        QCOMPARE(wins().medalOf(newer.levels[0]), Medal::None);
        QCOMPARE(wins().medalOf(newer.levels[1]), Medal::Author);

        PackStore::remove(*installed);
        QVERIFY(packStore().installed().packs.empty());
        QCOMPARE(scores().tables("snake").size(), 2);
    }

    void aBrokenPackIsNamedAndHidesNoOther()
    {
        packStore().install(packOf("Pack", {straightLevel("A")}));
        writeFileAtomically(packStore().folder() + "/torn.qpack", "{");
        const auto [packs, problems] = packStore().installed();
        QCOMPARE(packs.size(), 1);
        QVERIFY(mentions(problems.at(0).message.english(), "torn.qpack"));
    }

    void onlyAPersonsOrdinaryWinAgainstTheLevelsOpponentsEarnsAMedal()
    {
        const Pack pack = packOf("Pack", {cellarDuel("smart")});
        enter(runOf(cellarDuel("random")));
        std::uint64_t seed = 1;
        for (const Origin origin : {Origin::TestPlay, Origin::ChosenSeed, Origin::Practice}) {
            Replay run = runOf(cellarDuel("smart"), {}, ++seed);
            run.plan.origin = origin;
            enter(run);
        }
        Replay byComputer = runOf(cellarDuel("smart"), {}, ++seed);
        byComputer.plan.lineup.front() = "expert";
        enter(byComputer);
        QCOMPARE(wins().medalOf(pack.levels[0]), Medal::None);
        QVERIFY(wins().bestProof(pack.levels[0]));
        enter(runOf(cellarDuel("smart"), {}, ++seed));
        QCOMPARE(wins().medalOf(pack.levels[0]), Medal::Author);
    }

    void theScoresKnowHowManyRoundsAWinLost()
    {
        const PackLevel level = packStore().campaignOf(findGame(catalog(), "blockade"))->pack.levels.back();
        Replay run = readReplay(level.proof, catalog());
        run.plan.lineup.front().clear();
        run.plan.origin = Origin::Ordinary;
        enter(run);
        QVERIFY(level.result.value_or(Win()).roundsLost > 0);
        QVERIFY(wins().best(level).value_or(EnteredWin()).win == level.result);
    }

    void standingsTakeEachNamesBestAndFriendsEarnNoMedalHere()
    {
        const SharedPack entry
            = packStore().install(packOf("Pack", {straightLevel("A"), straightLevel("B", 5)}));
        const auto send = [](const char* player, const Preset& level, std::string_view inputs = {}) {
            packStore().keep({"pack", "ann", player, {writeReplay(runOf(level, inputs))}});
        };
        send("Bob", straightLevel("A"));
        send("bob", straightLevel("A"), slowly);
        send("Cy", straightLevel("An older B", 9));
        QCOMPARE(wins().medalOf(entry->pack.levels[0]), Medal::None);
        enter(runOf(straightLevel("B", 5), slowly));
        QCOMPARE(standings(*entry).join(u'|').toLower(), "ann 4 4|bob 4 0|me 0 1|cy 0 0");
        packStore().forgetResults(entry->pack, "BOB");
        QCOMPARE(standings(*entry), QStringList({"Ann 4 4", "Me 0 1", "Cy 0 0"}));
    }

    void resultsHoldOnlyOnesOwnWinsAndNoComputers()
    {
        const Pack pack = packOf("Pack", {straightLevel("A"), straightLevel("B", 5)});
        enter(runOf(straightLevel("A")), "Sister");
        ScoreStore store = scores();
        enterRun(store, runOf(straightLevel("A"), {}, 2), "Bob", {}, remoteOwner);
        QVERIFY(mentions(refusalOf([&] { ownResults(pack, {.name = "Bob"}, store); }), "has not won"));
        enter(runOf(straightLevel("A"), slowly), "Bob");
        PackResults results = ownResults(pack, {.name = "Bob"}, store);
        QVERIFY(results.runs == std::vector{writeReplay(runOf(straightLevel("A"), slowly))});

        Replay byComputer = runOf(straightLevel("B", 5));
        byComputer.plan.lineup.front() = "expert";
        results.runs.push_back(writeReplay(byComputer));
        QVERIFY(mentions(refusalOf([&] { PackChecker(catalog()).proved(results); }), "computer player"));
    }

    void aDraftsLevelFollowsItsPresetAndOnlyAnEditToTheRulesAsksForANewProof()
    {
        const GameDefinition& snake = findGame(catalog(), "snake");
        const PresetReader presets(catalog());
        const QString path = presets.folderOf(snake) + "/mine.json";
        std::vector<PackLevel> levels = packOf("", {straightLevel("Mine")}).levels;
        levels[0].source = path.toStdString();
        ScoreStore store = scores();
        const auto editTo = [&](const Preset& preset) {
            ensureFolder(presets.folderOf(snake));
            writeFileAtomically(path, writePreset(preset, snake));
            levels = broughtUpToDate(levels, presets, store, firstProfile);
        };
        editTo(straightLevel("Renamed"));
        QVERIFY(levels[0].preset.name == "Renamed" && levels[0].result);
        editTo(straightLevel("Renamed", 8));
        QVERIFY(!levels[0].result && levels[0].proof.empty());

        enter(runOf(straightLevel("Renamed", 8), slowly));
        enter(runOf(straightLevel("Renamed", 8)));
        QVERIFY(QFile::remove(path));
        levels = broughtUpToDate(levels, presets, store, firstProfile);
        QCOMPARE(levels[0].result.value_or(Win()).ticks, 2 * ticksPerSecond);
    }
};

QUARTERS_TEST(PackStoreTest)

} // namespace quarters::test

#include "PackStoreTest.moc"
