// The leaderboard under real processes: what `submit` confirms, `scores` lists, whatever happens.
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace quarters::test {

class ScoresCommandTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 120'000;

    QTemporaryDir m_replays;

    static QString database() { return dataFolder() + "/scores.sqlite"; }
    static std::string bytesIn(const QString& path) { return readFile(path, 64 * megabyte); }

    /// A short game that scores, different for each seed.
    QString replayPath(int seed, Ticks ticks = 120) const
    {
        const Setup setup = setupOf(findGame(catalog(), "snake"), {"width=10", "height=10"}, seed);
        QString path = m_replays.filePath(QString("%1.qreplay").arg(seed));
        writeFileAtomically(path, writeReplay(recordedGame({.setup = setup, .lineup = {"casual"}}, ticks)));
        return path;
    }

    QStringList submission(int seed) const
    {
        return {"submit", replayPath(seed), "--name", QString("n%1").arg(seed)};
    }

    /// Sorted. Anything said on standard error, such as a recovery, is added, so that it cannot go unseen.
    static QStringList listedNames()
    {
        const CliResult listing = runCli({"scores", "--csv"});
        QStringList lines = listing.output.split('\n', Qt::SkipEmptyParts);
        const auto column = lines.value(0).split(',').indexOf("name");
        QStringList names = listing.errors.split('\n', Qt::SkipEmptyParts);
        for (const QString& line : lines.mid(1))
            names.push_back(line.section(',', column, column));
        names.sort();
        return names;
    }

    /// Gives what they said on standard error.
    QString submitAtOnce(int firstSeed, QStringList& confirmed) const
    {
        std::array<QProcess, 16> writers;
        for (int i = 0; i < std::ssize(writers); ++i)
            writers[i].setArguments(submission(firstSeed + i));
        for (QProcess& writer : writers) {
            writer.setProgram(programPath("quarters-cli"));
            writer.start();
        }
        QString errors;
        for (QProcess& writer : writers) {
            writer.waitForFinished(patienceMs);
            errors += writer.readAllStandardError();
            if (writer.exitStatus() == QProcess::NormalExit && writer.exitCode() == 0)
                confirmed.push_back(writer.arguments().last());
        }
        confirmed.sort();
        return errors;
    }

#ifdef Q_OS_UNIX
    static CliResult runHampered(const QString& program, const QStringList& arguments,
                                 const std::function<void()>& hamper)
    {
        QProcess process;
        process.setChildProcessModifier(hamper);
        process.start(program, arguments);
        const bool exited
            = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }
#endif

private slots:
    void init() { forgetUserData(); }

    void submitEntersTheScoreThatTheReplayReachesOnce()
    {
        QCOMPARE(runCli({"scores"}).output, "");
        const QString file = m_replays.filePath("played.qreplay");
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

    void aDuelIsListedAsARecord()
    {
        const QString file = m_replays.filePath("duel.qreplay");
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

    void sixteenWritersAtOnceOnANewAnOldAndADamagedDatabase()
    {
        QStringList confirmed;
        QCOMPARE(submitAtOnce(0, confirmed), "");
        QCOMPARE(submitAtOnce(16, confirmed), "");
        QCOMPARE(listedNames(), confirmed);

        const std::string damaged = bytesIn(database()).substr(0, 10'000);
        writeFileAtomically(database(), damaged);
        const QString news = submitAtOnce(32, confirmed);
        QVERIFY2(news.count('\n') == 1 && news.contains("is restored"), qPrintable(news));
        QCOMPARE(confirmed.size(), 48);
        QCOMPARE(listedNames(), confirmed);
        const auto aside = QDir(dataFolder()).entryInfoList({"scores-damaged-*"});
        QCOMPARE(aside.size(), 1);
        QVERIFY(bytesIn(aside[0].filePath()) == damaged);
    }

    void everyConfirmedScoreOutlivesTwoHundredKills()
    {
        // The delay homes in on the end of a run, where the writing is, however fast the machine.
        Random random(1);
        int typicalMicroseconds = 20'000;
        int kills = 0;
        int killsInMidWrite = 0;
        QStringList confirmed;
        for (int seed = 0; kills < 200 || confirmed.size() < 10; ++seed) {
            QVERIFY(seed < 2000);
            QProcess writer;
            writer.start(programPath("quarters-cli"), submission(seed));
            QVERIFY(writer.waitForStarted(patienceMs));
            QThread::usleep(typicalMicroseconds / 3 + random.below(typicalMicroseconds));
            writer.kill();
            writer.waitForFinished(patienceMs);
            QCOMPARE(writer.readAllStandardError(), "");
            const bool wasKilled = writer.exitStatus() == QProcess::CrashExit;
            if (writer.readAllStandardOutput().startsWith("Entered"))
                confirmed.push_back(writer.arguments().last());
            kills += wasKilled ? 1 : 0;
            killsInMidWrite += QFile::exists(database() + "-journal")
                    || QFile::exists(dataFolder() + "/backups/partial.sqlite")
                ? 1
                : 0;
            typicalMicroseconds += wasKilled ? typicalMicroseconds / 30 : -typicalMicroseconds / 8;
        }
        qInfo("%d kills, after %d of which a half-written file lay about; %lld scores confirmed", kills,
              killsInMidWrite, qlonglong{confirmed.size()});
        QStringList listed = listedNames();
        QCOMPARE(listed.removeDuplicates(), 0);
        QVERIFY(listed.filter("damaged").isEmpty());
        for (const QString& name : confirmed)
            QVERIFY2(listed.contains(name), qPrintable(name));
    }

#ifdef Q_OS_UNIX
    void aFullDiskIsReportedAndHarmsNothing()
    {
        QStringList confirmed;
        int refusals = 0;
        // Room runs out at each stage in turn: making the file, the journal, the commit and the backup.
        for (int seed = 0; seed < 24; ++seed) {
            const auto room = static_cast<rlim_t>(seed % 12) * 4500;
            const CliResult result = runHampered(programPath("quarters-cli"), submission(seed), [room] {
                const rlimit limit{room, room};
                std::signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &limit);
            });
            if (result.status == 0) {
                confirmed.push_back(QString("n%1").arg(seed));
            } else {
                QVERIFY2(result.status == 1 && result.errors.startsWith("Cannot write " + database()),
                         qPrintable(result.errors));
                ++refusals;
            }
            confirmed.sort();
            QCOMPARE(listedNames(), confirmed);
        }
        QVERIFY(refusals > 12 && !confirmed.isEmpty());
    }

    void aReadOnlyFolderIsReportedAndCanStillBeRead()
    {
        QCOMPARE(runCli(submission(1)).status, 0);
        const std::string before = bytesIn(database());
        const QStringList second = submission(2);

        // Permissions do not bind root, so the child becomes nobody, with all it needs in reach.
        const QString program = m_replays.filePath("quarters-cli");
        QVERIFY(QFile::copy(programPath("quarters-cli"), program));
        const auto readable = QFile::Permissions::fromInt(0x5555);
        const QStringList paths{QDir::cleanPath(dataFolder() + "/../.."),
                                QDir::cleanPath(dataFolder() + "/.."),
                                m_replays.path(),
                                program,
                                second[1],
                                dataFolder(),
                                database()};
        for (const QString& path : paths)
            QFile::setPermissions(path, readable);
        const auto becomeNobody = [] {
            if (geteuid() == 0 && setuid(65534) != 0)
                _exit(99);
        };
        const CliResult writing = runHampered(program, second, becomeNobody);
        const CliResult reading = runHampered(program, {"scores"}, becomeNobody);
        for (const QString& path : paths)
            QFile::setPermissions(path, readable | QFile::WriteOwner);

        QCOMPARE(writing.status, 1);
        QVERIFY2(writing.errors.startsWith("Cannot write " + database()), qPrintable(writing.errors));
        QVERIFY(reading.output.contains("n1"));
        QVERIFY(bytesIn(database()) == before);
    }
#endif

    void aNewerDatabaseIsRefusedAndLeftUntouched()
    {
        QCOMPARE(runCli(submission(1)).status, 0);
        std::string newer = bytesIn(database());
        ++newer.at(63); // The last byte of SQLite's user_version.
        writeFileAtomically(database(), newer);
        for (const CliResult& result : {runCli(submission(2)), runCli({"scores"})})
            QVERIFY(result.status == 1 && result.errors.contains("newer version"));
        QVERIFY(bytesIn(database()) == newer);
    }
};

QUARTERS_TEST(ScoresCommandTest)

} // namespace quarters::test

#include "ScoresCommandTest.moc"
