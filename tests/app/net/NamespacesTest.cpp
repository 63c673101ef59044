// Two computers, played by two network namespaces with one cable between them and none to anywhere else.
#include "tests/support/qt/LanProcess.h"

#include <QStandardPaths>
#include <QUuid>

namespace quarters::test {

class NamespacesTest : public QObject {
    Q_OBJECT

    const QString m_hostSpace = "quarters-" + QUuid::createUuid().toString(QUuid::Id128).left(12);
    const QString m_guestSpace = m_hostSpace + "-guest";
    const QString m_ip = QStandardPaths::findExecutable("ip", {"/usr/sbin", "/sbin", "/usr/bin", "/bin"});
    QStringList m_made;
    QString m_complaint;

    bool ip(const QString& arguments)
    {
        QProcess process;
        process.start(m_ip, arguments.split(' '));
        const bool finished = process.waitForFinished(lanPatienceMs);
        m_complaint
            = "ip " + arguments + ": " + QString::fromUtf8(process.readAllStandardError()).simplified();
        return finished && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    }

    bool makeNetwork()
    {
        for (const QString& space : {m_hostSpace, m_guestSpace}) {
            if (!ip("netns add " + space))
                return false;
            m_made << space;
        }
        const auto plugIn = [this](const QString& space, const QString& number) {
            return ip("-n " + space + " address add 192.0.2." + number + "/24 dev cable")
                && ip("-n " + space + " link set lo up") && ip("-n " + space + " link set cable up");
        };
        return ip("-n " + m_hostSpace + " link add cable type veth peer name cable netns " + m_guestSpace)
            && plugIn(m_hostSpace, "1") && plugIn(m_guestSpace, "2");
    }

    /// Only inside a namespace is the confinement to loopback lifted.
    QStringList inside(const QString& space) const
    {
        return {m_ip, "netns", "exec", space, "env", "-u", "QUARTERS_BIND"};
    }

    static QStringList playing(const QString& command, const QString& bind = {})
    {
        return QStringList{command, "--player", "cautious"}
        + (bind.isEmpty() ? QStringList() : QStringList{"--bind", bind});
    }

private slots:
    void init()
    {
        if (m_ip.isEmpty())
            QSKIP("Network namespaces need Linux and the ip command of iproute2.");
        if (!makeNetwork())
            QSKIP(qPrintable("Network namespaces are not permitted here. " + m_complaint));
    }

    void cleanup()
    {
        while (!m_made.isEmpty())
            ip("netns delete " + m_made.takeLast());
    }

    void cleanupTestCase() { cleanup(); } // Qt Test leaves out cleanup() when init() skips.

    void aMatchIsFoundAndPlayed_data()
    {
        QTest::addColumn<QString>("hostBind");
        QTest::addColumn<QString>("guestBind");
        QTest::newRow("unconfined") << QString() << QString();
        QTest::newRow("confined to the cable") << "192.0.2.1"
                                               << "192.0.2.2";
    }

    void aMatchIsFoundAndPlayed()
    {
        QFETCH(QString, hostBind);
        QFETCH(QString, guestBind);
        LanProcess host(playing("host", hostBind), inside(m_hostSpace));
        QCOMPARE(host.address(), "192.0.2.1:19760");
        LanProcess guest(playing("join", guestBind), inside(m_guestSpace));
        QVERIFY2(guest.exitStatus() == 0, qPrintable(guest.errors()));
        QCOMPARE(host.exitStatus(), 0);
        QVERIFY(guest.output().contains("\"hash\""));
        QCOMPARE(guest.output(), host.output());
    }

    void aHostAtItsCardsSecondAddressIsFoundThere()
    {
        QVERIFY(ip("-n " + m_hostSpace + " address add 192.0.2.3/24 dev cable"));
        LanProcess host(playing("host", "192.0.2.3"), inside(m_hostSpace));
        QCOMPARE(host.address(), "192.0.2.3:19760");
        LanProcess guest(playing("join"), inside(m_guestSpace));
        QVERIFY2(guest.exitStatus() == 0, qPrintable(guest.errors()));
    }

    void anUnconfinedHostLetsInItsOwnIpv6Network()
    {
        if (!ip("-n " + m_hostSpace + " address add 2001:db8::1/64 dev cable nodad")
            || !ip("-n " + m_guestSpace + " address add 2001:db8::2/64 dev cable nodad"))
            QSKIP(qPrintable("There is no IPv6 here. " + m_complaint));
        LanProcess host(playing("host"), inside(m_hostSpace));
        QVERIFY(host.says("Listening"));
        LanProcess guest(playing("join") << "2001:db8::1", inside(m_guestSpace));
        QVERIFY2(guest.exitStatus() == 0, qPrintable(guest.errors()));
    }

    void aMatchIsFoundOverIpv6()
    {
        if (!ip("-n " + m_hostSpace + " address add 2001:db8::1/64 dev cable nodad")
            || !ip("-n " + m_guestSpace + " address add 2001:db8::2/64 dev cable nodad"))
            QSKIP(qPrintable("There is no IPv6 here. " + m_complaint));
        LanProcess host(playing("host", "2001:db8::1"), inside(m_hostSpace));
        QCOMPARE(host.address(), "[2001:db8::1]:19760");
        LanProcess guest(playing("join", "2001:db8::2"), inside(m_guestSpace));
        QVERIFY2(guest.exitStatus() == 0, qPrintable(guest.errors()));
    }

    void aCallerFromAnotherNetworkLearnsNothingUnlessTheRoomIsOpen_data()
    {
        QTest::addColumn<QString>("hostAddress");
        QTest::addColumn<QString>("guestAddress");
        QTest::addColumn<QString>("mask");
        QTest::newRow("IPv4") << "198.51.100.1" << "203.0.113.2" << "/24 dev cable";
        QTest::newRow("IPv6") << "2001:db8:1::1" << "2001:db8:2::2" << "/64 dev cable nodad";
    }

    void aCallerFromAnotherNetworkLearnsNothingUnlessTheRoomIsOpen()
    {
        QFETCH(const QString, hostAddress);
        QFETCH(const QString, guestAddress);
        QFETCH(const QString, mask);
        if (!ip("-n " + m_hostSpace + " address add " + hostAddress + mask))
            QSKIP(qPrintable("There is no IPv6 here. " + m_complaint));
        QVERIFY(ip("-n " + m_guestSpace + " address add " + guestAddress + mask));
        QVERIFY(ip("-n " + m_hostSpace + " route add " + guestAddress + " dev cable"));
        QVERIFY(ip("-n " + m_guestSpace + " route add " + hostAddress + " dev cable"));
        const QStringList calling = playing("join", guestAddress) << hostAddress;
        {
            LanProcess host(playing("host") << "--name" << "Hanna", inside(m_hostSpace));
            QVERIFY(host.says("Listening"));
            LanProcess outsider(calling, inside(m_guestSpace));
            QCOMPARE(outsider.exitStatus(), 1);
            QVERIFY2(outsider.errors().endsWith(":19760\nThe host has not let you in.\n"),
                     qPrintable(outsider.errors()));
            QVERIFY(host.says("Turned away a caller at " + guestAddress));
        }
        LanProcess host(playing("host") << "--open", inside(m_hostSpace));
        QVERIFY(host.says("Listening"));
        LanProcess outsider(calling, inside(m_guestSpace));
        QVERIFY2(outsider.exitStatus() == 0, qPrintable(outsider.errors()));
        QVERIFY(host.says("Cautious has joined the room"));
    }

    void aMatchOutlastsACableThatIsCutForSixSeconds_data()
    {
        QTest::addColumn<bool>("isAtHost");
        QTest::newRow("at the guest") << false;
        QTest::newRow("at the host") << true;
    }

    void aMatchOutlastsACableThatIsCutForSixSeconds()
    {
        QFETCH(const bool, isAtHost);
        // Long enough to be still running when the cable is cut.
        const QStringList rules{"--set", "width=100",        "--set", "height=100",
                                "--set", "movesPerSecond=4", "--set", "roundsToWin=1"};
        LanProcess host(playing("host") + rules, inside(m_hostSpace));
        QVERIFY(host.says("Listening"));
        LanProcess guest(playing("join"), inside(m_guestSpace));
        QVERIFY(guest.says("Playing against"));
        const QString cable = "-n " + (isAtHost ? m_hostSpace : m_guestSpace) + " link set cable ";
        QVERIFY(ip(cable + "down"));
        QTest::qWait(6000);
        QVERIFY(host.says("The link to Cautious is down") && guest.says("Calling again"));
        QVERIFY(ip(cable + "up"));
        QVERIFY2(guest.exitStatus() == 0 && guest.errors().contains("Back in the room"),
                 qPrintable(guest.errors()));
        QCOMPARE(host.exitStatus(), 0);
        QVERIFY(guest.output().contains("\"hash\""));
        QCOMPARE(guest.output(), host.output());
    }

    void aCableThatStaysCutEndsBothSidesWithTheCause()
    {
        LanProcess host(playing("host") + endlessRules(), inside(m_hostSpace));
        QVERIFY(host.says("Listening"));
        LanProcess guest(playing("join"), inside(m_guestSpace));
        QVERIFY(guest.says("Playing against"));
        QVERIFY(ip("-n " + m_guestSpace + " link set cable down"));
        for (LanProcess* side : {&host, &guest}) {
            QCOMPARE(side->exitStatus(), 1);
            QVERIFY2(side->errors().contains("stopped answering"), qPrintable(side->errors()));
        }
    }

    void aGuestConfinedToLoopbackNeitherFindsNorReachesTheHost()
    {
        LanProcess host(playing("host"), inside(m_hostSpace));
        LanProcess caller(playing("join", "127.0.0.1") << host.address(), inside(m_guestSpace));
        LanProcess searcher(playing("join", "127.0.0.1"), inside(m_guestSpace));
        QCOMPARE(caller.exitStatus(), 1);
        QVERIFY(caller.errors().contains("confined to 127.0.0.1"));
        QCOMPARE(searcher.exitStatus(), 1);
        QVERIFY(searcher.errors().contains("No host was found"));
        QVERIFY(!host.hasEnded());
    }
};

QUARTERS_TEST(NamespacesTest)

} // namespace quarters::test

#include "NamespacesTest.moc"
