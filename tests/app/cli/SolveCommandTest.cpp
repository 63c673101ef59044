#include "app/formats/Json.h"
#include "app/store/files/Files.h"
#include "tests/support/qt/TestMain.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#endif

namespace quarters::test {

class SolveCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// A preset of that Sokoban drawing.
    QString puzzleOf(const QStringList& rows)
    {
        const QString path = m_folder.filePath("puzzle.json");
        writeFileAtomically(path, runCli({"import", rows.join('\n')}).output.toStdString());
        return path;
    }

    /// A win is easy to find, but there are far too many positions to prove it the shortest.
    QString hugePuzzle()
    {
        QStringList rows{"####################", "#@                 #"};
        for (int row = 0; row < 4; ++row)
            rows << "#  $.  $.  $.  $.  #" << "#                  #";
        return puzzleOf(rows << rows.front());
    }

private slots:
    void init() { forgetUserData(); }

    void aWinIsPrintedAndRecorded()
    {
        const QString record = m_folder.filePath("win.qreplay");
        const QString puzzle = puzzleOf({"#######", "#@ $ .#", "#######"});
        const CliResult solved
            = runCli({"solve", puzzle, "--threads", "2", "--seed", "7", "--record", record});
        QCOMPARE(solved.status, 0);
        QCOMPARE(solved.output.count('\n'), 1);
        const Json line = parseJson(solved.output.toStdString());
        QVERIFY(line.at("verdict") == "won");
        QVERIFY(line.at("isShortest") == true);
        QVERIFY(line.at("positions") == 4);
        QVERIFY(line.at("result").at("state").at("moves") == 3);
        QVERIFY(line.at("result").at("seed") == "7");
        QVERIFY(line.at("result") == parseJson(runCli({"replay", record}).output.toStdString()));
        QCOMPARE(runCli({"solve", runCli({"share", puzzle}).output.trimmed()}).status, 0);
    }

    void anImpossibleLevelFailsAndRecordsNothing()
    {
        const QString record = m_folder.filePath("none.qreplay");
        const CliResult solved
            = runCli({"solve", puzzleOf({"######", "#.@$ #", "######"}), "--record", record});
        QCOMPARE(solved.status, 1);
        QVERIFY(parseJson(solved.output.toStdString())
                == Json({{"verdict", "impossible"}, {"positions", 5}}));
        QVERIFY(solved.errors.contains("cannot be won"));
        QVERIFY(!QFile::exists(record));
    }

    void badInputIsRefusedWithItsCause()
    {
        const QString endless = m_folder.filePath("endless.json");
        writeFileAtomically(
            endless,
            compactJson({{"format", 1}, {"game", "snake"}, {"name", "Endless"}, {"rules", Json::object()}}));
        const CliResult aimless = runCli({"solve", endless});
        QCOMPARE(aimless.status, 1);
        QVERIFY(aimless.output.isEmpty());
        QVERIFY(aimless.errors.contains("no goal"));
        QVERIFY(runCli({"solve", m_folder.filePath("missing.json")}).errors.contains("missing.json"));
        for (const char* option : {"--threads", "--seconds"})
            QCOMPARE(runCli({"solve", endless, option, "0"}).status, 2);
    }

    void itStopsAfterItsSeconds()
    {
        const CliResult solved = runCli({"solve", hugePuzzle(), "--seconds", "1"});
        const Json line = parseJson(solved.output.toStdString());
        QVERIFY(line.at("verdict") != "impossible");
        QVERIFY(!line.value("isShortest", false));
    }

    void ctrlCPrintsWhatItHasSoFar()
    {
#ifdef Q_OS_UNIX
        QProcess solving;
        solving.start(programPath("quarters-cli"), {"solve", hugePuzzle(), "--seconds", "1000"});
        QVERIFY(!solving.waitForFinished(2000));
        QCOMPARE(kill(static_cast<pid_t>(solving.processId()), SIGINT), 0);
        QVERIFY(solving.waitForFinished(10'000));
        QCOMPARE(solving.exitStatus(), QProcess::NormalExit);
        QVERIFY(parseJson(solving.readAllStandardOutput().toStdString()).at("positions") > 1);
#else
        QSKIP("It needs signals.");
#endif
    }
};

QUARTERS_TEST(SolveCommandTest)

} // namespace quarters::test

#include "SolveCommandTest.moc"
