// What `submit` enters or refuses, and how `scores` lists it.
#include "tests/app/cli/ScoresFixture.h"

#include <QTest>

namespace quarters::test {

class ScoresCommandTest : public QObject, ScoresFixture {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("TZ", "UTC"); }
    void init() { forgetUserData(); }

    void submitEntersTheScoreThatTheReplayReachesOnce()
    {
        QCOMPARE(runCli({"scores"}).output, "");
        const QString file = replays().filePath("played.qreplay");
        const CliResult played = runCli(
            {"play", "snake", "--player", "casual", "--seed", "3", "--ticks", "2000", "--record", file});
        QCOMPARE(runCli({"replay", file}).output, played.output);
        const QString score = played.output.section("\"scores\":[", 1).section(']', 0, 0);
        QVERIFY(runCli({"submit", file, "--name", "=1+1"}).output.contains(score + ", place 1 of 1"));
        const CliResult again = runCli({"submit", file, "--name", "Other"});
        QCOMPARE(again.status, 0);
        QVERIFY(again.output.startsWith("Already"));
        QCOMPARE(listedNames(), QStringList{"'=1+1"});
        QVERIFY(runCli({"scores", "snake"}).output.contains("=1+1  " + score));
        QCOMPARE(runCli({"scores", "blockade"}).output, "");
    }

    void anEntryKeepsItsDateOfPlayOrSaysThatItHasNone()
    {
        const QString file = replayPath(1);
        QCOMPARE(runCli({"submit", file, "--name", "Ada"}).status, 0);
        QVERIFY(runCli({"scores"}).output.endsWith(" (imported)  unfinished\n"));
        QVERIFY(runCli({"scores", "--csv"}).output.endsWith(",import\n"));

        writeFileAtomically(file, writeReplay(readReplay(bytesIn(file), catalog()), 1'000'000'000));
        for (const char* answer : {"Already", "Entered"}) {
            QVERIFY(runCli({"submit", file, "--name", "Ada"}).output.startsWith(answer));
            QVERIFY(runCli({"scores"}).output.endsWith("2001-09-09 01:46  unfinished\n"));
            QVERIFY(runCli({"scores", "--csv"}).output.endsWith(",play\n"));
            forgetUserData();
        }
    }

    void aDuelIsListedAsARecord()
    {
        const QString file = replays().filePath("duel.qreplay");
        runCli({"play", "blockade", "--player", "cautious", "--set", "roundsToWin=1", "--seed", "1",
                "--record", file});
        QCOMPARE(runCli({"submit", file, "--name", "Zoë"}).status, 0);
        QVERIFY(runCli({"scores"}).output.simplified().contains("Wins Draws Losses Zoë Cautious 0 0 1"));
    }

    void submitRefusesWithTheCause()
    {
        const auto refusal = [](const QString& file, const QString& name = "Ada") {
            const CliResult result = runCli({"submit", file, "--name", name});
            return QString::number(result.status) + ' ' + result.output + result.errors;
        };
        QCOMPARE(refusal(replayPath(1, 1)).trimmed(), "1 A score of 0 is not entered.");
        const QString file = replayPath(1);
        QVERIFY(refusal(file, QString(65, 'x')).startsWith("1 A name can have at most 64"));
        QVERIFY(refusal(file, " ").startsWith("2 --name is empty"));
        QCOMPARE(runCli({"submit", file}).status, 2);

        Replay forged = readReplay(bytesIn(file), catalog());
        ++forged.plan.setup.seed;
        writeFileAtomically(file, writeReplay(forged));
        QVERIFY(refusal(file).startsWith("1 The replay does not check"));
        writeFileAtomically(file, writeReplay(forged).substr(0, 200));
        QVERIFY(refusal(file).startsWith("1 The replay is cut short"));
        QVERIFY(listedNames().isEmpty());
    }
};

QUARTERS_TEST(ScoresCommandTest)

} // namespace quarters::test

#include "ScoresCommandTest.moc"
