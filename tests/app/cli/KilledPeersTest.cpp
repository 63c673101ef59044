// What `host` and `join` do when another is killed. Each case sits out the time for which a place is kept.
#include "tests/app/cli/LanCommands.h"

namespace quarters::test {

class KilledPeersTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        forgetUserData();
        prepareLanTest();
    }

    void theOthersFinishWithoutAGuestWhoIsKilledAndTheReplayChecks()
    {
        const QTemporaryDir folder;
        const QString replay = folder.filePath("match.qreplay");
        LanProcess host(hosting({"--set", "players=3", "--set", "movesPerSecond=1", "--set", "roundsToWin=5",
                                 "--record", replay}));
        const QString address = host.address();
        LanProcess stayer({"join", address, "--player", "casual", "--name", "Sue"});
        QVERIFY(stayer.says("Waiting for the match"));
        LanProcess victim({"join", address, "--player", "casual", "--name", "Vic"});
        QVERIFY(victim.says("Playing against"));
        victim.kill();
        QCOMPARE(host.exitStatus(), 0);
        QCOMPARE(stayer.exitStatus(), 0);
        QVERIFY(stayer.errors().contains("Vic left"));
        QVERIFY(host.output().contains(",3]"));
        QCOMPARE(stayer.output(), host.output());
        QCOMPARE(runCli({"replay", replay}).output, host.output());
    }

    void aPortInUseAFullGameAndAKilledPeerEachHaveTheirCause()
    {
        LanProcess host(hosting(endlessRules()));
        const QString address = host.address();
        const CliResult second = runCli({"host", "--port", address.section(':', -1), "--player", "smart"});
        QCOMPARE(second.status, 1);
        QVERIFY(second.errors.contains("already in use"));

        LanProcess guest(joining(address));
        QVERIFY(guest.says("Playing against"));
        const CliResult third = runCli(joining(address));
        QCOMPARE(third.status, 1);
        QVERIFY(third.errors.contains("full"));
        QVERIFY(!guest.hasEnded());

        host.kill();
        QCOMPARE(guest.exitStatus(), 1);
        QVERIFY(guest.errors().contains("was lost"));
        QCOMPARE(guest.output(), "");
    }

    void bothKeepADuelWhoseGuestIsKilled()
    {
        const std::array<QTemporaryDir, 2> homes;
        LanProcess host(hosting(endlessRules()), atHome(homes[0]));
        LanProcess guest(joining(host.address()) << "--name" << "Vic", atHome(homes[1]));
        QVERIFY(guest.says("Playing against"));
        QVERIFY(eventually([&] { return scoresAt(homes[1]).contains("Vic"); }));
        guest.kill();
        QCOMPARE(host.exitStatus(), 1);
        QVERIFY2(host.errors().contains("The connection to Vic was lost"), qPrintable(host.errors()));
        for (const QTemporaryDir& home : homes)
            QCOMPARE(scoresAt(home).count(",brokenOff"), 2);
    }
};

QUARTERS_TEST(KilledPeersTest)

} // namespace quarters::test

#include "KilledPeersTest.moc"
