// The leaderboard under real processes: what `submit` confirms, `scores` lists, whatever happens.
#include "tests/app/cli/ScoresFixture.h"

#include <QProcess>
#include <QTest>
#include <QThread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#endif

namespace quarters::test {

class ScoresDurabilityTest : public QObject, ScoresFixture {
    Q_OBJECT

    static constexpr int patienceMs = 120'000;

    static QString database() { return dataFolder() + "/scores.sqlite"; }

    static std::string releasedDatabase()
    {
        return contentsOf(sourcePath("tests/golden/scores-1-every-kind.sqlite"));
    }

    static void installReleasedDatabase()
    {
        forgetUserData();
        ensureFolder(dataFolder());
        writeFileAtomically(database(), releasedDatabase());
    }

    /// Empty if the listing is the release's own for that database, but for columns added on the right.
    static QString differenceFromRelease(const CliResult& listing = runCli({"scores", "--csv"}))
    {
        const QStringList lines = listing.output.split('\n');
        const QStringList released
            = QString::fromStdString(contentsOf(sourcePath("tests/golden/scores-1-every-kind.csv")))
                  .split('\n');
        const auto agree
            = [](const QString& line, const QString& old) { return (line + ',').startsWith(old + ','); };
        return listing.errors
            + (std::ranges::equal(lines, released, agree) ? QString() : "Listed:\n" + listing.output);
    }

    QStringList submission(int seed) const
    {
        return {"submit", replayPath(seed), "--name", QString("n%1").arg(seed)};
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

    static CliResult runWithRoom(rlim_t bytesAFile, const QStringList& arguments)
    {
        return runHampered(programPath("quarters-cli"), arguments, [bytesAFile] {
            const rlimit limit{bytesAFile, bytesAFile};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &limit);
        });
    }

    /// Permissions do not bind root, so the child becomes nobody, with all it needs in reach.
    CliResult runInReadOnlyFolder(const QStringList& arguments) const
    {
        const QString program = replays().filePath("quarters-cli");
        QFile::copy(programPath("quarters-cli"), program);
        const auto readable = QFile::Permissions::fromInt(0x5555);
        QStringList paths{QDir::cleanPath(dataFolder() + "/../.."), QDir::cleanPath(dataFolder() + "/.."),
                          replays().path()};
        paths << program << arguments.filter(replays().path()) << dataFolder() << database();
        for (const QString& path : paths)
            QFile::setPermissions(path, readable);
        CliResult result = runHampered(program, arguments, [] {
            if (geteuid() == 0 && setuid(65534) != 0)
                _exit(99);
        });
        for (const QString& path : paths)
            QFile::setPermissions(path, readable | QFile::WriteOwner);
        return result;
    }
#endif

#ifdef Q_OS_LINUX
    static bool changesTheDisk(std::uint64_t systemCall)
    {
        static const QList<std::uint64_t> calls{
            SYS_pwrite64, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_unlinkat, SYS_renameat2,
#ifdef SYS_unlink
            SYS_unlink,   SYS_rename,
#endif
        };
        return calls.contains(systemCall);
    }

    enum class Ending : std::uint8_t { Killed, Finished, NotTraced };

    /// Runs `scores` under ptrace, and kills it as it is about to change the disk once more than that.
    static Ending killScoresAfter(int changes)
    {
        const QByteArray program = QFile::encodeName(programPath("quarters-cli"));
        const pid_t child = fork();
        if (child == 0) {
            dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
            if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0)
                execl(program.constData(), program.constData(), "scores", nullptr);
            _exit(1);
        }
        int status = 0;
        const auto stops = [&] { return waitpid(child, &status, 0) == child && WIFSTOPPED(status); };
        if (child < 0 || !stops())
            return Ending::NotTraced;
        ptrace(PTRACE_SETOPTIONS, child, nullptr, PTRACE_O_TRACESYSGOOD | PTRACE_O_EXITKILL);
        while (ptrace(PTRACE_SYSCALL, child, nullptr, nullptr) == 0 && stops()) {
            __ptrace_syscall_info call{};
            ptrace(PTRACE_GET_SYSCALL_INFO, child, sizeof call, &call);
            if (call.op == PTRACE_SYSCALL_INFO_ENTRY && changesTheDisk(call.entry.nr) && changes-- == 0) {
                kill(child, SIGKILL);
                waitpid(child, &status, 0);
                return Ending::Killed;
            }
        }
        return Ending::Finished;
    }
#endif

private slots:
    void initTestCase() { qputenv("TZ", "UTC"); } // As when the release printed its CSV.
    void init() { forgetUserData(); }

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

    void theReleasedDatabaseIsListedAsTheReleaseListedIt()
    {
        installReleasedDatabase();
        QCOMPARE(differenceFromRelease(), "");
        QVERIFY(bytesIn(database()) != releasedDatabase());
        QCOMPARE(differenceFromRelease(), "");
    }

    void sixteenWritersAtOnceMigrateItOnce()
    {
        installReleasedDatabase();
        QStringList confirmed = listedNames();
        const auto released = confirmed.size();
        installReleasedDatabase();
        QCOMPARE(submitAtOnce(0, confirmed), "");
        QCOMPARE(confirmed.size(), released + 16);
        QCOMPARE(listedNames(), confirmed);
        QCOMPARE(QDir(dataFolder() + "/backups").entryList({"version-*"}), QStringList{"version-1.sqlite"});
    }

#ifdef Q_OS_LINUX
    void aMigrationOutlivesAKillBeforeEachWriteAndSync()
    {
        installReleasedDatabase();
        QCOMPARE(runCli({"scores"}).status, 0);
        const std::string undisturbed = bytesIn(database());
        int halfWritten = 0;
        for (int changes = 0;; ++changes) {
            QVERIFY(changes < 1000);
            installReleasedDatabase();
            const Ending ending = killScoresAfter(changes);
            if (ending == Ending::NotTraced)
                QSKIP("This system does not let a process trace its child.");
            const bool isChanged = bytesIn(database()) != releasedDatabase();
            halfWritten += isChanged && QFile::exists(database() + "-journal") ? 1 : 0;
            QVERIFY(!isChanged || QFile::exists(dataFolder() + "/backups/version-1.sqlite"));
            QCOMPARE(differenceFromRelease(), "");
            QVERIFY(bytesIn(database()) == undisturbed); // So replays and kept games are whole too.
            if (ending == Ending::Finished) {
                qInfo("%d kills, %d of them with the database half written", changes, halfWritten);
                break;
            }
        }
        QVERIFY(halfWritten > 5);
    }
#endif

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
            const CliResult result = runWithRoom(static_cast<rlim_t>(seed % 12) * 4500, submission(seed));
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

    void onAFullDiskAnOldDatabaseIsStillListed()
    {
        // Room runs out in the copy, then in the step, and at last it is enough.
        int failedSteps = 0;
        const rlim_t size = releasedDatabase().size();
        for (const rlim_t room : {rlim_t{0}, size / 2, size, size + 4096, size * 2}) {
            installReleasedDatabase();
            QCOMPARE(differenceFromRelease(runWithRoom(room, {"scores", "--csv"})), "");
            const CliResult writing = runWithRoom(room, submission(1));
            if (writing.status == 0) {
                QVERIFY(listedNames().contains("n1"));
            } else {
                QVERIFY2(writing.errors.startsWith("Cannot write " + database()), qPrintable(writing.errors));
                QCOMPARE(differenceFromRelease(), "");
                failedSteps += writing.errors.contains("step to version") ? 1 : 0;
            }
        }
        QVERIFY(failedSteps > 0 && listedNames().contains("n1"));
    }

    void inAReadOnlyFolderAnOldDatabaseIsStillListed()
    {
        installReleasedDatabase();
        QCOMPARE(differenceFromRelease(runInReadOnlyFolder({"scores", "--csv"})), "");
        QVERIFY(runInReadOnlyFolder(submission(1)).errors.startsWith("Cannot write " + database()));
        QVERIFY(bytesIn(database()) == releasedDatabase());
    }

    void aReadOnlyFolderIsReportedAndCanStillBeRead()
    {
        QCOMPARE(runCli(submission(1)).status, 0);
        const std::string before = bytesIn(database());
        const CliResult writing = runInReadOnlyFolder(submission(2));
        const CliResult reading = runInReadOnlyFolder({"scores"});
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

QUARTERS_TEST(ScoresDurabilityTest)

} // namespace quarters::test

#include "ScoresDurabilityTest.moc"
