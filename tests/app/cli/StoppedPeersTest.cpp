// What `host` and `join` do when another freezes. Each case sits out the time for which a place is kept.
#include "tests/app/cli/LanCommands.h"

#include <csignal>

namespace quarters::test {

class StoppedPeersTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        forgetUserData();
        prepareLanTest();
    }

#ifdef Q_OS_UNIX
    void aFrozenPeerIsNoticed()
    {
        LanProcess host(hosting(endlessRules()));
        const QTemporaryDir home;
        LanProcess guest(joining(host.address()), atHome(home));
        QVERIFY(guest.says("Playing against"));
        QCOMPARE(::kill(static_cast<pid_t>(guest.id()), SIGSTOP), 0);
        QCOMPARE(host.exitStatus(), 1);
        QVERIFY(host.errors().contains("stopped answering"));
    }

    void aStoppedHostWinsNothingAndEveryPlayerKeepsTheMatchAsBrokenOff()
    {
        const std::array<QTemporaryDir, 3> homes;
        LanProcess host(hosting(endlessRules() + QStringList{"--set", "players=3"}), atHome(homes[0]));
        const QString address = host.address();
        LanProcess first(joining(address), atHome(homes[1]));
        LanProcess second(joining(address), atHome(homes[2]));
        QVERIFY(first.says("Playing against") && second.says("Playing against")
                && host.says("Playing against"));
        QCOMPARE(::kill(static_cast<pid_t>(host.id()), SIGSTOP), 0);
        QCOMPARE(first.exitStatus(), 1);
        QCOMPARE(second.exitStatus(), 1);
        QCOMPARE(::kill(static_cast<pid_t>(host.id()), SIGCONT), 0);
        QCOMPARE(host.exitStatus(), 1);
        QCOMPARE(host.output(), "");
        for (const QTemporaryDir& home : homes)
            QCOMPARE(scoresAt(home).count(",brokenOff"), 3);
    }
#endif
};

QUARTERS_TEST(StoppedPeersTest)

} // namespace quarters::test

#include "StoppedPeersTest.moc"
