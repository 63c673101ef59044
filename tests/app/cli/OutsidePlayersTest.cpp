// Outside programs in the seats of `quarters-cli play`.
#include "app/formats/Json.h"
#include "tests/support/qt/TestMain.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace quarters::test;

class OutsidePlayersTest : public QObject {
    Q_OBJECT

    static QString ownBot(const QString& game)
    {
        return "exec:\"" + programPath("quarters-cli") + "\" bot " + game + " --move-ms 2";
    }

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

    void aFaultyOneLosesWithTheCause_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        // Three quotes in a command are one in its word.
        const auto messageOf = [](const QString& type) {
            return QString("{~type~:~" + type + "~}").replace(u'~', QString(3, u'"'));
        };
        QTest::newRow("missing") << "tetris" << "./no-such-bot" << "could not be started";
        QTest::newRow("dies") << "blockade" << "true" << "has ended";
        QTest::newRow("late") << "tetris" << "sh -c \"echo '" + messageOf("info") + "'; exec sleep 60\""
                              << "in time";
        QTest::newRow("no JSON") << "tetris" << "yes" << "Broken syntax";
        QTest::newRow("no move") << "blockade" << "yes 7" << "from 1 to 4";
        QTest::newRow("endless line") << "blockade" << "cat /dev/zero" << "too much";
        QTest::newRow("chatter") << "tetris" << "yes " + messageOf("hello") << "too much";
    }

    void aFaultyOneLosesWithTheCause()
    {
        QFETCH(const QString, game);
        QFETCH(const QString, command);
        QFETCH(const QString, cause);
        const CliResult result = runCli({"play", game, "--player", "exec:" + command});
        QVERIFY2(result.errors.contains("The bot in seat 1 loses.") && result.errors.contains(cause),
                 QString(result.errors).toUtf8());
        QVERIFY(result.output.contains("\"outcome\":\"lost\""));
        QCOMPARE(result.status, 0);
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
