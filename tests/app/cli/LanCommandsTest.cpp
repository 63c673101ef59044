#include "tests/app/cli/LanCommands.h"
#include "app/store/files/Files.h"

namespace quarters::test {

class LanCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        forgetUserData();
        prepareLanTest();
    }

    void bothPrintTheLineThatPlayPrintsAndKeepTheResult()
    {
        const QTemporaryDir guestHome;
        const QString replay = guestHome.filePath("match.qreplay");
        const QStringList rules{"--seed", "5", "--set", "width=14", "--set", "walls=[\"#.###\"]"};
        LanProcess host(hosting(rules + QStringList{"--name", "Hanna"}));
        const QString address = host.address();

        const QByteArray hostHome = qgetenv("XDG_DATA_HOME");
        qputenv("XDG_DATA_HOME", guestHome.path().toLocal8Bit());
        const CliResult guest
            = runCli({"join", " " + address + " ", "--player", "smart", "--record", replay});
        const CliResult guestScores = runCli({"scores", "--csv"});
        qputenv("XDG_DATA_HOME", hostHome);

        QCOMPARE(guest.status, 0);
        QCOMPARE(host.exitStatus(), 0);
        QCOMPARE(host.output(), guest.output);
        QCOMPARE(guest.output,
                 runCli(QStringList{"play", "blockade", "--player", "cautious", "--player", "smart"} + rules)
                     .output);
        QCOMPARE(runCli({"replay", replay}).output, guest.output);
        QVERIFY(guestScores.output.contains("Hanna"));
        QVERIFY(runCli({"scores", "--csv"}).output.contains("Hanna"));
    }

    void aPartyAndItsSpectatorPrintTheLineThatPlayPrints_data()
    {
        QTest::addColumn<QStringList>("rules");
        QTest::newRow("blockade") << QStringList{"blockade", "--set", "roundsToWin=1"};
        QTest::newRow("snake") << QStringList{"snake", "--set", "fruitGoal=3"};
        for (const char* game : {"asteroids", "invaders"})
            QTest::newRow(game) << QStringList{game, "--set", "together=true", "--set",
                                               "timeLimitSeconds=20"};
    }

    void aPartyAndItsSpectatorPrintTheLineThatPlayPrints()
    {
        QFETCH(QStringList, rules);
        rules << "--set" << "players=4" << "--seed" << "3";
        const QStringList two{"--player", "casual", "--player", "expert"};
        LanProcess host(QStringList{"host"} + rules + two + QStringList{"--port", "0"});
        const QString address = host.address();
        LanProcess spectator({"join", address, "--watch"});
        QVERIFY(spectator.says("Waiting for the match"));
        const CliResult guest = runCli(QStringList{"join", address} + two);
        QCOMPARE(guest.status, 0);
        QCOMPARE(guest.output, runCli(QStringList{"play"} + rules + two + two).output);
        for (LanProcess* other : {&host, &spectator}) {
            QCOMPARE(other->exitStatus(), 0);
            QCOMPARE(other->output(), guest.output);
        }
    }

    void theRecordIsWrittenThoughTheLeaderboardCannotBe()
    {
        const QTemporaryDir folder;
        const QString replay = folder.filePath("match.qreplay");
        LanProcess host(hosting());
        const QString address = host.address();

        const QByteArray hostHome = qgetenv("XDG_DATA_HOME");
        writeFileAtomically(folder.filePath("quarters"), "A file where the folder belongs.");
        qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
        const CliResult guest = runCli(joining(address) + QStringList{"--record", replay});
        qputenv("XDG_DATA_HOME", hostHome);

        QCOMPARE(guest.status, 1);
        QCOMPARE(runCli({"replay", replay}).output, guest.output);
        QVERIFY(guest.output.contains("outcome"));
    }

    void joinWithNoAddressFindsTheHost()
    {
        LanProcess host(hosting());
        const QString address = host.address();
        const CliResult guest = runCli({"join", "--player", "random"});
        QCOMPARE(guest.status, 0);
        QVERIFY(guest.errors.contains(address));
        QCOMPARE(host.exitStatus(), 0);
    }

#ifdef Q_OS_UNIX
    void aSpectatorStoresNothingAndAFinishedMatchIsStoredOnce()
    {
        const std::array<QTemporaryDir, 3> homes;
        LanProcess host(hosting(), atHome(homes[0]));
        LanProcess spectator({"join", host.address(), "--watch"}, atHome(homes[1]));
        QVERIFY(spectator.says("Waiting for the match") && host.says("Spectator has joined"));
        LanProcess guest(joining(host.address()), atHome(homes[2]));
        for (LanProcess* side : {&host, &spectator, &guest})
            QCOMPARE(side->exitStatus(), 0);
        QCOMPARE(scoresAt(homes[0]).count("\nblockade,"), 2);
        QCOMPARE(scoresAt(homes[1]).count("\nblockade,"), 0);
    }

    void aBotThatNeverStartsMeansNoMatch_data()
    {
        QTest::addColumn<QString>("hostPlayer");
        QTest::addColumn<QString>("guestPlayer");
        QTest::newRow("the host's") << "exec:./typo" << "smart";
        QTest::newRow("a guest's") << "smart" << "exec:./typo";
    }

    void aBotThatNeverStartsMeansNoMatch()
    {
        QFETCH(const QString, hostPlayer);
        QFETCH(const QString, guestPlayer);
        LanProcess host({"host", "--port", "0", "--set", "players=3", "--player", hostPlayer});
        LanProcess other(joining(host.address()));
        LanProcess guest({"join", host.address(), "--player", guestPlayer});
        for (LanProcess* side : {&host, &other, &guest}) {
            QCOMPARE(side->exitStatus(), 1);
            QCOMPARE(side->output(), "");
        }
        QVERIFY((host.errors() + guest.errors()).contains("typo"));
        QVERIFY(!runCli({"scores", "--csv"}).output.contains("\nblockade,"));
    }
#endif

    void rulesForOneAreRefusedForThatAndNotForTheirPlayer()
    {
        const CliResult result = runCli({"host", "snake", "--port", "0", "--player", "casual"});
        QCOMPARE(result.status, 1);
        QVERIFY2(result.errors.startsWith("Snake cannot be played over the LAN"), qPrintable(result.errors));
    }

    void wrongUsageExitsWithTwo_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no player") << QStringList{"host", "--port", "0"} << "--player";
        QTest::newRow("unknown player") << QStringList{"join", "--player", "clever"} << "clever";
        QTest::newRow("watching and playing")
            << QStringList{"join", "--watch", "--player", "casual"} << "--watch";
        QTest::newRow("more players than seats")
            << hosting({"--player", "smart", "--player", "smart"}) << "only 2 seats";
        QTest::newRow("player of another game")
            << QStringList{"host", "snake", "--port", "0", "--player", "smart"}
            << "Snake has no computer player";
        QTest::newRow("port") << hosting({"--port", "70000"}) << "--port";
        QTest::newRow("bind") << hosting({"--bind", "here"}) << "not an IP address";
        QTest::newRow("address") << joining("localhost:port") << "not a port";
    }

    void wrongUsageExitsWithTwo()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const CliResult result = runCli(arguments);
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
    }
};

QUARTERS_TEST(LanCommandsTest)

} // namespace quarters::test

#include "LanCommandsTest.moc"
