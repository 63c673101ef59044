// Outside programs in the seats of `quarters-cli play`.
#include "app/formats/Json.h"
#include "app/store/files/Files.h"
#include "tests/support/qt/TestMain.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace quarters::test;

class OutsidePlayersTest : public QObject {
    Q_OBJECT

    static QString ownBot(const QString& game)
    {
        return "exec:\"" + programPath("quarters-cli") + "\" bot " + game + " --move-ms 2";
    }

    /// The command of a shell script that sends a message of that type.
    static QString say(const QString& type)
    {
        return QString("echo '{~type~:~" + type + "~}'; ").replace(u'~', u'"');
    }

    static QString textOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    /// A process whose parent is gone may stay listed as a zombie.
    static bool hasEnded(const QString& processId)
    {
        const QString state = textOf("/proc/" + processId.trimmed() + "/stat");
        return state.isEmpty() || state.contains(") Z ");
    }

    QString saved(const QString& text)
    {
        const QString path = m_folder.filePath(QString::number(++m_files));
        quarters::writeFileAtomically(path, text.toStdString());
        return path;
    }

    QString script(const QString& text) { return "sh " + saved(text); }

    QTemporaryDir m_folder;
    int m_files = 0;

private slots:
    void ourOwnBotsPlayThroughTheirProtocolsAndTheReplayNamesNoProgram()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("a.qreplay");
        for (const QStringList& game :
             {QStringList{"tetris", "--set", "goalLines=2", "--player", ownBot("tetris")},
              QStringList{"blockade", "--set", "width=9", "--set", "height=9", "--player", ownBot("blockade"),
                          "--player", "random"}}) {
            const CliResult played
                = runCli(QStringList{"play"} + game + QStringList{"--seed", "1", "--record", file});
            QCOMPARE(played.errors, "");
            QVERIFY(played.output.contains("\"outcome\":\"won\""));
            QCOMPARE(runCli({"replay", file}).output, played.output);
            QFile replay(file);
            QVERIFY(replay.open(QIODevice::ReadOnly));
            const QByteArray text = replay.readAll();
            QVERIFY(text.contains("\"outside\"") && !text.contains("move-ms"));
        }
    }

    void oneThatDoesNotStartMeansNoMatch_data()
    {
        QTest::addColumn<QStringList>("game");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        const QStringList tetris{"tetris"};
        const QStringList blockade{"blockade", "--player", "smart"};
        QTest::newRow("missing") << tetris << "./no-such-bot" << "could not be started";
        QTest::newRow("missing rival") << blockade << "./no-such-bot" << "could not be started";
        QTest::newRow("ends") << blockade << "true" << "has ended";
        QTest::newRow("silent") << tetris << script(say("info") + "sleep 60") << "in time";
        QTest::newRow("declines") << tetris << script(say("info") + say("error") + "sleep 60")
                                  << "these rules";
        QTest::newRow("no kicks") << QStringList{"tetris", "--set", "kicks=false"} << "true" << "wall kicks";
        QTest::newRow("no JSON") << tetris << "echo Usage" << "Broken syntax";
        QTest::newRow("no move") << blockade << "echo 7" << "from 1 to 4";
        QTest::newRow("endless line") << blockade << "cat /dev/zero" << "too much";
        QTest::newRow("chatter") << tetris << script("while :; do " + say("hello") + "done") << "too much";
    }

    void oneThatDoesNotStartMeansNoMatch()
    {
        QFETCH(const QStringList, game);
        QFETCH(const QString, command);
        QFETCH(const QString, cause);
        const QString replay = m_folder.filePath("none.qreplay");
        const CliResult result = runCli(QStringList("play") + game
                                        + QStringList{"--player", "exec:" + command, "--record", replay});
        QVERIFY2(result.errors.contains("did not start.") && result.errors.contains(cause),
                 qPrintable(result.errors));
        QCOMPARE(result.output, "");
        QCOMPARE(result.status, 1);
        QVERIFY(!QFile::exists(replay));
    }

    void oneThatFailsLaterLosesWithTheCause_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        QTest::newRow("ends") << "blockade" << script("read size; echo 2") << "has ended";
        QTest::newRow("late") << "tetris" << script(say("info") + say("ready") + "sleep 60") << "in time";
        QTest::newRow("no move") << "blockade" << script("read size; echo 2; echo 7; sleep 60")
                                 << "from 1 to 4";
    }

    void oneThatFailsLaterLosesWithTheCause()
    {
        QFETCH(const QString, game);
        QFETCH(const QString, command);
        QFETCH(const QString, cause);
        const CliResult result = runCli({"play", game, "--player", "exec:" + command});
        QVERIFY2(result.errors.contains("The bot in seat 1 loses.") && result.errors.contains(cause),
                 qPrintable(result.errors));
        QVERIFY(result.output.contains("\"outcome\":\"lost\""));
        QCOMPARE(result.status, 0);
    }

    void aSoloGameEndsWithStopAndQuitAndLeavesNoProcess()
    {
        const QString heard = m_folder.filePath("heard");
        const QString child = m_folder.filePath("child");
        const QString bot = script("sleep 60 & echo $! > " + child + "; tee " + heard + " | '"
                                   + programPath("quarters-cli") + "' bot tetris --move-ms 2; sleep 60");
        QCOMPARE(runCli({"play", "tetris", "--ticks", "20", "--player", "exec:" + bot}).status, 0);
        QVERIFY(textOf(heard).endsWith("{\"type\":\"stop\"}\n{\"type\":\"quit\"}\n"));
        QTRY_VERIFY(hasEnded(textOf(child)));
    }

    void aSignalThatEndsUsEndsTheBot()
    {
        const QString child = m_folder.filePath("interrupted");
        const QString bot
            = script("sleep 60 & echo $! > " + child + "; '" + programPath("quarters-cli") + "' bot tetris");
        QProcess play;
        play.start(programPath("quarters-cli"), {"play", "tetris", "--player", "exec:" + bot});
        QTRY_VERIFY_WITH_TIMEOUT(textOf(child).endsWith(u'\n'), 60'000);
        QVERIFY(!hasEnded(textOf(child)));
        play.terminate();
        QVERIFY(play.waitForFinished());
        QTRY_VERIFY(hasEnded(textOf(child)));
    }

    void aPersonsSeatFollowsTheInputs()
    {
        const QStringList game{"play", "blockade", "--seed", "1", "--inputs", saved("0 1 up\n")};
        const CliResult result = runCli(game + QStringList{"--player", "person", "--player", "smart"});
        QCOMPARE(result.status, 0);
        QVERIFY(result.output.contains("\"outcome\":\"lost\""));
        QCOMPARE(runCli(game + QStringList{"--player", "person"}).output, runCli(game).output);
    }

    void noPresetCanNameOneAndNoGameWithoutAProtocolTakesOne()
    {
        const QTemporaryDir folder;
        for (const QString& opponent : {"exec:touch " + folder.filePath("ran"), QString("outside")}) {
            QFile preset(folder.filePath("trap.json"));
            QVERIFY(preset.open(QIODevice::WriteOnly));
            const quarters::Json trap{
                {"game", "blockade"}, {"name", "Trap"}, {"opponents", {opponent.toStdString()}}};
            preset.write(trap.dump().c_str());
            preset.close();
            const CliResult result = runCli({"play", "blockade", "--preset", preset.fileName()});
            QCOMPARE(result.status, 1);
            QVERIFY(result.errors.contains("opponents"));
        }
        QVERIFY(!QFile::exists(folder.filePath("ran")));
        QCOMPARE(runCli({"play", "snake", "--player", "exec:true"}).status, 2);
    }

    void theExpertRefusesABoardThatIsNone()
    {
        const CliResult result
            = runCli({"bot", "tetris"},
                     "{\"type\":\"rules\"}\n{\"type\":\"new\"}\n{\"type\":\"start\",\"board\":[]}\n");
        QVERIFY(result.output.startsWith("{\"type\":\"info\"")
                && result.output.endsWith("{\"type\":\"ready\"}\n"));
        QVERIFY(result.errors.contains("40 rows"));
        QCOMPARE(result.status, 1);
    }
};

QUARTERS_TEST(OutsidePlayersTest)
#include "OutsidePlayersTest.moc"
