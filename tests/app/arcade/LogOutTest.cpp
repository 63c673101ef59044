#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Program.h"

#include <csignal>

namespace quarters::test {

class LogOutTest : public QObject {
    Q_OBJECT

private slots:
    void aSignalEndsTheProgramAsQuittingDoes_data()
    {
        QTest::addColumn<int>("number");
#ifdef Q_OS_UNIX
        QTest::newRow("TERM") << SIGTERM;
        QTest::newRow("HUP") << SIGHUP;
#endif
    }

    void aSignalEndsTheProgramAsQuittingDoes()
    {
#ifdef Q_OS_UNIX
        QFETCH(int, number);
        std::signal(number, SIG_DFL); // Whatever started the tests may ignore it, and children inherit that.
        forgetUserData();
        Program window({programPath("quarters"), "-platform", "offscreen", "tetris", "-session", "abc_1"});
        QVERIFY(waitForCopy([](const Replay& copy) { return copy.ticks > 0; }));

        kill(static_cast<pid_t>(window.processId()), number);
        QVERIFY(window.waitForFinished(patienceMs));
        QCOMPARE(window.exitStatus(), QProcess::NormalExit);
        QCOMPARE(window.exitCode(), 0);
        QCOMPARE(keptCopy().ticks, 0); // Quitting drops the copy of a game in which nothing was pressed.
        QCOMPARE(QDir(dataFolder()).entryList({"*.lock"}), QStringList());
        QVERIFY(!Settings().get(setting::windowGeometry).isEmpty());
#endif
    }
};

QUARTERS_TEST(LogOutTest)

} // namespace quarters::test

#include "LogOutTest.moc"
