// Against a screen saver on a bus of the test's own, and an X server of its own.
#include "app/features/preferences/ScreenWaker.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/LanProcess.h"
#include "tests/support/window/Player.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace quarters::test {

class MockScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QSet<uint> cookies;
    uint requests = 0;

public slots:
    uint Inhibit(const QString& /*program*/, const QString& /*reason*/)
    {
        return *cookies.insert(++requests);
    }
    void UnInhibit(uint cookie) { cookies.remove(cookie); }
};

class ScreenWakerTest : public QObject {
    Q_OBJECT

    /// Ends with the test.
    struct Program : QProcess {
        ~Program() override
        {
            terminate();
            waitForFinished(patienceMs);
        }

        QString firstLine()
        {
            eventually([this] { return canReadLine() || state() == NotRunning; });
            return QString::fromUtf8(readLine()).trimmed();
        }
    };

    QTemporaryDir m_folder;
    Program m_busServer;
    QString m_address;
    MockScreenSaver m_saver;
    ScreenSaver::Bus m_bus = [this] { return QDBusConnection::connectToBus(m_address, "game"); };

    static QString replayPath()
    {
        return QFileInfo(sourcePath("tests/golden/replays/snake-1.qreplay")).filePath();
    }

    /// Whether the screen saver comes to have had so many requests, and so many of them still stand.
    bool sees(uint requests, int standing) const
    {
        return eventually([&] { return m_saver.requests == requests && m_saver.cookies.size() == standing; });
    }

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty())
            QSKIP("It needs dbus-daemon.");
        // Not the system's configuration, with which the bus would start the desktop's real services.
        QFile configuration(m_folder.filePath("bus.conf"));
        QVERIFY(configuration.open(QIODevice::WriteOnly));
        configuration.write("<busconfig><listen>unix:path=" + m_folder.filePath("bus").toUtf8()
                            + R"(</listen><policy context="default"><allow own="*"/>
                                 <allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>)");
        configuration.close();
        m_busServer.start("dbus-daemon",
                          {"--nofork", "--print-address", "--config-file", configuration.fileName()});
        m_address = m_busServer.firstLine();
        QDBusConnection desktop = QDBusConnection::connectToBus(m_address, "desktop");
        QVERIFY(desktop.registerObject("/org/freedesktop/ScreenSaver", &m_saver,
                                       QDBusConnection::ExportAllSlots));
        QVERIFY(desktop.registerService("org.freedesktop.ScreenSaver"));
    }

    void init()
    {
        forgetUserData();
        m_saver.cookies.clear();
        m_saver.requests = 0;
    }

    void aGameInhibitsItButNotAPauseTheResultOrTheLobby()
    {
        Player player;
        const ScreenWaker waker(player.services().matches, m_bus);
        player.selection().select(findGame(catalog(), "tetris"));
        player.tap(Qt::Key_Return);
        QVERIFY(sees(1, 1));
        player.tap(Qt::Key_P);
        QVERIFY(sees(1, 0));
        player.tap(Qt::Key_P);
        QVERIFY(sees(2, 1));
        while (player.state() != State::Over) // The pieces pile up.
            player.game()->tick({});
        QVERIFY(sees(2, 0));
        player.game()->restart();
        QVERIFY(sees(3, 1));
        player.tap(Qt::Key_Escape);
        QVERIFY(sees(3, 0));
    }

    void aReplayInhibitsItWhileItPlays()
    {
        Player player;
        const ScreenWaker waker(player.services().matches, m_bus);
        player.shell().openFile(replayPath());
        QVERIFY(sees(1, 1));
        player.tap(Qt::Key_Space);
        QVERIFY(sees(1, 0));
    }

    void itIsTheLastMatchThatReleasesItEvenBeforeTheCookieHasCome()
    {
        const MatchPlan plan = Player().selection().plan();
        Settings settings;
        const Profiles profiles(settings, dataFolder());
        Matches matches(profiles, settings);
        const ScreenWaker waker(matches, m_bus);
        auto* first = new LocalDriver(Session(plan));
        auto* second = new LocalDriver(Session(plan));
        matches.open(first);
        matches.open(second);
        first->setPaused(true);
        first->setPaused(false);
        matches.closeAll();
        QVERIFY(sees(1, 0));
    }

    void theProgramAsksTheSessionBusAndKeepsAnXServerFromIdling()
    {
        if (QStandardPaths::findExecutable("Xvfb").isEmpty()
            || QStandardPaths::findExecutable("xprintidle").isEmpty())
            QSKIP("It needs Xvfb and xprintidle.");
        Program server;
        server.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset"});
        const QString display = server.firstLine();
        QVERIFY2(!display.isEmpty(), server.readAllStandardError().constData());
        const QStringList onDesktop{"DISPLAY=:" + display, "QT_QPA_PLATFORM=xcb",
                                    "DBUS_SESSION_BUS_ADDRESS=" + m_address};
        const auto idleMs = [&] {
            Program asker;
            asker.start("env", onDesktop + QStringList{"xprintidle"});
            return asker.firstLine().toInt();
        };

        const QString replay = m_folder.filePath("short.qreplay");
        QCOMPARE(runCli({"play", "tetris", "--ticks", "300", "--record", replay}).status, 0);
        Program game;
        game.start("env", onDesktop + QStringList{programPath("quarters"), replay});
        QVERIFY(sees(1, 1));
        int resets = 0;
        QVERIFY(eventually([&, last = 0]() mutable {
            const int now = idleMs();
            resets += now < std::exchange(last, now) ? 1 : 0;
            return resets >= 2;
        }));
        QVERIFY(sees(1, 0)); // The replay has ended.
        QVERIFY(eventually([&] { return idleMs() > 2500; }));
        QCOMPARE(game.state(), QProcess::Running);
    }
};

QUARTERS_TEST(ScreenWakerTest)

} // namespace quarters::test

#include "ScreenWakerTest.moc"
