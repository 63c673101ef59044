#include "app/formats/Json.h"
#include "app/formats/PackFormat.h"
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/packs/Group.h"
#include "app/store/packs/PackStore.h"
#include "app/store/profiles/Profiles.h"
#include "app/store/scores/Wins.h"
#include "gamecore/Catalog.h"
#include "tests/support/Levels.h"
#include "tests/support/PuzzleLevels.h"
#include "tests/support/qt/TestMain.h"

#include <QTemporaryDir>
#include <QTest>

namespace quarters::test {

class MedalsCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    SharedPack m_campaign = PackStore(catalog()).campaignOf(*catalog().front());

    /// Submits the author's own run of that level, as a person's.
    int submit(std::size_t level, const QString& name)
    {
        Replay run = readReplay(m_campaign->pack.levels.at(level).proof, catalog());
        run.plan.lineup = {};
        run.plan.origin = Origin::Ordinary;
        writeFileAtomically(m_folder.filePath("run.qreplay"), writeReplay(run));
        return runCli({"submit", m_folder.filePath("run.qreplay"), "--name", name}).status;
    }

    static QStringList levelsOf(const QString& name)
    {
        QStringList numbers;
        for (const QString& line : runCli({"medals", "--name", name}).output.split('\n', Qt::SkipEmptyParts))
            numbers << parseJson(line.toStdString()).at("number").dump().c_str();
        return numbers;
    }

private slots:
    void init() { forgetUserData(); }

    void aPuzzleIsRankedAndProvedByItsMoves()
    {
        const QString level = m_folder.filePath("puzzle.json");
        writeFileAtomically(level,
                            compactJson({{"format", 1},
                                         {"game", "snake"},
                                         {"name", "Two steps"},
                                         {"rules",
                                          {{"stepByKey", true},
                                           {"startLength", 1},
                                           {"rankBy", "moves"},
                                           {"starts", Json::array({Json::array({0, 0})})},
                                           {"walls", Json::array({"..*"})}}}}));
        const QString run = m_folder.filePath("run.qreplay");
        const auto solve = [&](const QString& name, const char* inputs) {
            writeFileAtomically(m_folder.filePath("inputs"), inputs);
            QCOMPARE(runCli({"play", "snake", "--preset", level, "--inputs", m_folder.filePath("inputs"),
                             "--record", run})
                         .status,
                     0);
            QCOMPARE(runCli({"submit", run, "--name", name}).status, 0);
        };
        solve("Quick", "0 1 down\n1 1 right\n2 1 right\n3 1 up\n");
        solve("Slow", "100 1 down\n200 1 undo\n300 1 right\n400 1 right\n");

        const QStringList lines = runCli({"scores", "--csv"}).output.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0].endsWith(",moves"));
        QVERIFY(lines[1].contains(",1,Slow,") && lines[1].endsWith(",2"));
        QVERIFY(lines[2].contains(",2,Quick,") && lines[2].endsWith(",4"));

        const QString pack = m_folder.filePath("puzzles.qpack");
        QCOMPARE(runCli({"pack", "make", pack, "--name", "Puzzles", run}).status, 0);
        const Json line = parseJson(runCli({"pack", "check", pack}).output.toStdString());
        QCOMPARE(line["measure"], "moves");
        QCOMPARE(line["medals"]["author"], 2);
    }

    void theSolverProvesALevelButEarnsNothingAndHintsEarnBronze()
    {
        const GameDefinition& game = findGame(catalog(), "snake");
        const Preset level{
            .game = "snake", .name = "Crate", .rules = setupOf(game, cratePuzzle({"", "..c.t"})).rules};
        const QString preset = m_folder.filePath("crate.json");
        const QString run = m_folder.filePath("run.qreplay");
        const QString pack = m_folder.filePath("crates.qpack");
        writeFileAtomically(preset, writePreset(level, game));
        QCOMPARE(runCli({"solve", preset, "--record", run}).status, 0);
        QCOMPARE(runCli({"pack", "make", pack, "--name", "Crates", run}).status, 0);
        QCOMPARE(parseJson(runCli({"pack", "check", pack}).output.toStdString())["provedBy"], "solver");
        const PackStore packs(catalog());
        const SharedPack crates = packs.install(packs.find(pack));
        QVERIFY(runCli({"submit", run, "--name", "Ada"}).output.contains("(computer)"));
        QCOMPARE(levelsOf("Ada"), QStringList());

        const auto submitRun = [&](const QString& name, const char* inputs) {
            writeFileAtomically(run, writeReplay(runOf(level, inputs)));
            return runCli({"submit", run, "--name", name}).output;
        };
        QVERIFY(submitRun("Bo", "0 1 down\n1 1 up\n2 1 down\n3 1 right\n4 1 right\n5 1 right\n")
                    .contains("6 moves, place 1 of 1"));
        QVERIFY(submitRun("Ada", "0 1 down\n1 1 hint\n2 1 undo\n3 1 down\n4 1 right\n5 1 right\n6 1 right\n")
                    .contains("4 moves, with hints, place 2 of 2"));
        const Json medal = parseJson(runCli({"medals", "--name", "Ada"}).output.toStdString());
        QCOMPARE(medal["medal"], "bronze");
        QCOMPARE(medal["provedBy"], "solver");
        QVERIFY(runCli({"scores", "--csv"}).output.contains(",4,yes"));
        QVERIFY(runCli({"pack", "make", pack, "--name", "Crates", run}).errors.contains("hints is no proof"));

        const PackResults results{"Crates", {}, "Cy", {readFile(run, maxReplayBytes)}, crates->pack.id};
        packs.results().keep(crates->pack, results, PackChecker(catalog()).proved(results));
        const Group group = Group::of(*crates, {}, {}, packs.results());
        QCOMPARE(group.members.at(0).name, "The computer");
        QVERIFY(group.members.at(1).runs.at(0).value().medal == Medal::Bronze);
    }

    void aWinGoesToTheProfileOfThatNameOrElseToAGuest()
    {
        Settings settings;
        Profiles profiles(settings, dataFolder());
        profiles.rename(firstProfile, "Ada");
        const OwnerId bo = profiles.add("Bo");
        QCOMPARE(submit(0, "ada") + submit(1, "Bo") + submit(2, "Friend"), 0);

        Json line = parseJson(runCli({"medals", "--name", "Ada"}).output.toStdString());
        QCOMPARE(line["pack"], m_campaign->pack.name);
        QCOMPARE(line["level"], m_campaign->pack.levels[0].preset.name);
        QCOMPARE(line["medal"], "author");
        QCOMPARE(levelsOf("Bo"), QStringList{"2"});
        QCOMPARE(levelsOf("friend"), QStringList{"3"});
        QCOMPARE(levelsOf("Nobody"), QStringList());
        ScoreStore store(catalog(), dataFolder());
        QVERIFY(!Wins::read(store, firstProfile).best(m_campaign->pack.levels[2]));

        profiles.rename(firstProfile, "Eve");
        QCOMPARE(levelsOf("Eve"), QStringList{"1"});
        QCOMPARE(levelsOf("Ada"), QStringList());
        profiles.remove(bo);
        QCOMPARE(levelsOf("Bo"), QStringList{"2"});
    }

    void itNeedsOneName()
    {
        QCOMPARE(runCli({"medals"}).status, 2);
        QCOMPARE(runCli({"medals", "--name", "Ada", "--name", "Bo"}).status, 2);
    }
};

QUARTERS_TEST(MedalsCommandTest)

} // namespace quarters::test

#include "MedalsCommandTest.moc"
