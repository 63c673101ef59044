#include "app/store/packs/PackStore.h"

#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/packs/CheckNote.h"
#include "app/store/packs/Delivery.h"
#include "app/store/packs/DraftLevels.h"
#include "app/store/packs/Group.h"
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
        for (const GroupMember& member : Group::of(entry, wins(), "Me", packStore().results()).members) {
            lines << member.name;
            for (const std::optional<GroupRun>& run : member.runs)
                lines.back() += u' ' + QString::number(run ? static_cast<int>(run->medal) : 0);
        }
        return lines;
    }

    static PackListings installed()
    {
        Problems problems;
        return packStore().installed(problems);
    }

    static Delivery deliver(const std::vector<PackResults>& sent)
    {
        std::vector<ArrivedFile> files(sent.size());
        std::ranges::transform(sent, files.begin(),
                               [](const PackResults& one) { return ArrivedFile{{}, writeResults(one)}; });
        return Delivery::check(files, packStore());
    }

    /// Its levels are all called "Level 1", and differ by those distances.
    static Pack edition(const std::string& id, std::int64_t date, const std::vector<int>& distances)
    {
        std::vector<Preset> levels(distances.size());
        std::ranges::transform(distances, levels.begin(),
                               [](int distance) { return straightLevel("Level 1", distance); });
        Pack pack = packOf("My levels", levels);
        pack.id = id;
        pack.date = date;
        return pack;
    }

    static QString verdictOn(const Pack& arrival)
    {
        const std::optional<EditionChange> change = packStore().changeBy(arrival);
        if (!change || change->isSame)
            return change ? "same" : "other pack";
        if (!change->needsConsent())
            return "update";
        return QString("%1, loses %2").arg(change->isOlder ? "older" : "ask").arg(change->levelsLost);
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
        deliver({readResults(readFile(golden("results-1.qresults"), maxPackBytes))});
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
            packStore().results().keep({.name = title, .author = "../..", .id = title},
                                       {.player = "../../Bob"}, {});
        }
        packStore().install(packOf("out", {straightLevel("A")}, "Somebody else"));
        QCOMPARE(installed().size(), titles.size() + 1);
        for (QDirIterator file(dataFolder() + "/..", QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            QVERIFY(file.nextFileInfo().canonicalFilePath().startsWith(
                QDir(packStore().folder()).canonicalPath() + u'/'));
    }

    void aNewerCopyKeepsTheMedalsOfUnchangedLevelsAndRemovingLosesNoScore()
    {
        const SharedPack first
            = packStore().install(packOf("Pack", {straightLevel("A"), straightLevel("B", 5)}));
        enter(runOf(straightLevel("A")));
        enter(runOf(straightLevel("B", 5)));
        const Pack newer = packOf(" PACK", {straightLevel("B", 6), straightLevel("A, renamed and moved")});
        const SharedPack updated = packStore().replace(*first, newer);
        QCOMPARE(installed().size(), 1);
        QCOMPARE(wins().medalOf(newer.levels[0]), Medal::None);
        QCOMPARE(wins().medalOf(newer.levels[1]), Medal::Author);

        packStore().remove(*updated);
        QVERIFY(installed().empty());
        QCOMPARE(scores().tables("snake").size(), 2);
    }

    void anUpdateAnOlderEditionAndANamesakeAreToldApart()
    {
        packStore().install(edition("x", 200, {4, 5, 6}));
        QCOMPARE(verdictOn(edition("x", 100, {4, 5, 6})), "same");
        QCOMPARE(verdictOn(edition("x", 300, {7, 6, 5, 4})), "update");
        QCOMPARE(verdictOn(edition("x", 300, {4, 5, 9})), "ask, loses 1");
        QCOMPARE(verdictOn(edition("x", 300, {9})), "ask, loses 3");
        QCOMPARE(verdictOn(edition("x", 100, {4})), "older, loses 2");
        QCOMPARE(verdictOn(edition("x", 100, {4, 5, 6, 7})), "older, loses 0");
        QCOMPARE(verdictOn(edition("y", 300, {4, 5, 6, 7})), "other pack");
        QCOMPARE(verdictOn(edition("", 0, {4})), "older, loses 2");
        Pack renamed = edition("x", 300, {4, 5, 6});
        renamed.name = "Better title";
        QCOMPARE(verdictOn(renamed), "update");
    }

    void packsWithoutAnIdAreEditionsOnlyIfTheyShareALevel()
    {
        packStore().install(edition("", 0, {4, 5}));
        QCOMPARE(verdictOn(edition("", 0, {6})), "other pack");
        QCOMPARE(verdictOn(edition("", 0, {4})), "ask, loses 1");
        QCOMPARE(verdictOn(edition("", 0, {4, 5, 6})), "update");
        QCOMPARE(verdictOn(edition("x", 100, {4, 5})), "update");
        packStore().install(edition("", 0, {6}));
        QCOMPARE(installed().size(), 2);
    }

    void whatIsReplacedOrRemovedIsRestoredWithItsResults()
    {
        const std::string run = writeReplay(runOf(straightLevel("A")));
        deliver({{"My levels", "Ann", "Bob", {run}}});
        const SharedPack first = packStore().install(edition("x", 100, {4, 5}));
        Pack renamed = edition("x", 200, {4});
        renamed.name = "Renamed";
        const SharedPack second = packStore().replace(*first, renamed);
        QCOMPARE(standings(*second), QStringList({"Ann 4", "Bob 4"}));
        packStore().remove(*second);

        Problems problems;
        std::size_t levels = 0;
        for (const PackListing& listing : packStore().deleted(problems))
            levels += packStore().restore(listing)->pack.levels.size();
        QCOMPARE(levels, 3);
        QCOMPARE(installed().size(), 2);
        QVERIFY(packStore().deleted(problems).empty());
    }

    void resultsGoToTheirOwnPackAndWhatDoesNotCountIsNamed()
    {
        const SharedPack own = packStore().install(edition("x", 100, {4, 5}));
        const SharedPack namesake = packStore().install(edition("y", 100, {4}));
        const std::string fitting = writeReplay(runOf(straightLevel("A")));
        const std::string stale = writeReplay(runOf(straightLevel("A", 9)));
        const std::string lost = writeReplay(runOf(straightLevel("A"), "0 1 up"));
        const Delivery delivery = deliver({{"My levels", "Ann", "Bob", {fitting, stale}, "x"},
                                           {"My levels", "Ann", "Cy", {lost}, "x"},
                                           {"Other", "Ann", "Di", {fitting}, "z"}});
        QCOMPARE(delivery.players, QStringList{"Bob"});
        QCOMPARE(delivery.remarks.size(), 3);
        QVERIFY(mentions(delivery.remarks[0].message.english(),
                         R"(Runs of Bob that fit no level of your edition of "My levels": 1 of 2)"));
        QVERIFY(mentions(delivery.remarks[1].message.english(),
                         "The results of Cy. Level 1: The replay is not a win"));
        QVERIFY(mentions(delivery.remarks[2].message.english(),
                         R"(Di are kept, but the pack "Other" is not installed)"));
        QCOMPARE(standings(*own), QStringList({"Ann 4 4", "Bob 4 0"}));
        QCOMPARE(standings(*namesake), QStringList({"Ann 4"}));
    }

    void aRunIsPlayedOnceUnlessItsFileOrItsNoteChanges()
    {
        const SharedPack entry = packStore().install(edition("x", 100, {4}));
        deliver({{"My levels", "Ann", "Bob", {writeReplay(runOf(straightLevel("A")))}, "x"}});
        Problems problems;
        // A store that knows no game cannot play anything.
        const ResultsStore unable({}, packStore().folder() + "/results");
        const CheckedResults noted = unable.resultsFor(entry->pack, problems).at(0);
        QVERIFY(noted.player == "Bob" && noted.runs.at(0).win == entry->pack.levels[0].result);

        writeFileAtomically(checkNotePath(noted.path),
                            readBytes(checkNotePath(noted.path), megabyte).chopped(1).toStdString());
        QVERIFY(unable.resultsFor(entry->pack, problems).empty());
        QCOMPARE(standings(*entry), QStringList({"Ann 4", "Bob 4"}));
        QCOMPARE(unable.resultsFor(entry->pack, problems).size(), 1);

        writeFileAtomically(
            noted.path,
            writeResults({"My levels", "Ann", "Bob", {writeReplay(runOf(straightLevel("A"), slowly))}}));
        QCOMPARE(standings(*entry), QStringList({"Ann 4", "Bob 1"}));
    }

    void aListReadsNoLevelAndStillKnowsAFileWithSortedKeys()
    {
        const std::string text = writePack(edition("x", 100, {4}));
        ensureFolder(packStore().folder());
        writeFileAtomically(packStore().folder() + "/cut.qpack", text.substr(0, text.find("preset")));
        writeFileAtomically(packStore().folder() + "/sorted.qpack", nlohmann::json::parse(text).dump(2));
        QCOMPARE(installed().size(), 2);
        for (const PackListing& listing : installed())
            QVERIFY(listing.heading.name == "My levels" && listing.heading.id == "x"
                    && listing.heading.date == 100);
    }

    void aBrokenPackIsNamedAndHidesNoOther()
    {
        packStore().install(packOf("Pack", {straightLevel("A")}));
        writeFileAtomically(packStore().folder() + "/torn.qpack", "{");
        Problems problems;
        QCOMPARE(packStore().installed(problems).size(), 1);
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
        const PackLevel level = packStore().find("Turf wars").levels.back();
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
            deliver({{"pack", "ann", player, {writeReplay(runOf(level, inputs))}}});
        };
        send("Bob", straightLevel("A"));
        send("bob", straightLevel("A"), slowly);
        send("Cy", straightLevel("An older B", 9));
        QCOMPARE(wins().medalOf(entry->pack.levels[0]), Medal::None);
        enter(runOf(straightLevel("B", 5), slowly));
        QCOMPARE(standings(*entry).join(u'|').toLower(), "ann 4 4|bob 4 0|me 0 1");
        std::ranges::for_each(Group::of(*entry, {}, {}, packStore().results()).members.at(1).sentFiles,
                              ResultsStore::forget);
        QCOMPARE(standings(*entry), QStringList({"Ann 4 4", "Me 0 1"}));
    }

    void resultsHoldOnlyOnesOwnWinsAndNoComputers()
    {
        const Pack pack = packOf("Pack", {straightLevel("A"), straightLevel("B", 5)});
        ScoreStore store = scores();
        enter(runOf(straightLevel("A")), "Sister");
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

    void aDraftsLevelFollowsItsPresetAndStaysProvedWhileItsPressesWin()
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
        Preset byScore = straightLevel("Renamed");
        byScore.rules["rankBy"] = std::string("score");
        editTo(byScore);
        QVERIFY(levels[0].ranking == Ranking::HighestScore && levels[0].result);
        editTo(straightLevel("Renamed", 6));
        QCOMPARE(PackChecker(catalog()).proved({"Pack", {}, levels}).levels[0].result.value_or(Win()).ticks,
                 90);
        Preset blocked = straightLevel("Renamed", 6);
        std::get<CellGrid>(blocked.rules.at("walls")).setFilled({3, 0}, true);
        editTo(blocked);
        QVERIFY(!levels[0].result && levels[0].proof.empty());
        editTo(straightLevel("Renamed", 8));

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
