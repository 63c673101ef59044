// What really reaches the screen. The first tests run off screen, and then again on X servers of several
// kinds.
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Program.h"

#include <QScreen>
#include <QStandardPaths>
#include <QWindow>

namespace quarters::test {

class ScreenTest : public QObject {
    Q_OBJECT

    static QImage onScreen(const QWidget& window)
    {
        QCoreApplication::processEvents();
        return window.screen()->grabWindow(window.winId()).toImage().convertToFormat(QImage::Format_RGB32);
    }

    static bool fitsItsScreen(const QWidget& window)
    {
        const QWindow& handle = *window.windowHandle();
        return !handle.frameMargins().isNull()
            && window.screen()->availableGeometry().contains(handle.frameGeometry());
    }

private slots:
    void init() { forgetUserData(); }

    void everyFrameReachesTheScreen()
    {
        const Look look;
        QWidget window;
        Playfield playfield(look, &window);
        playfield.setGeometry(21, 23, 501, 363); // At a scale of 150%, these are no whole pixels.
        window.resize(540, 400);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window, patienceMs));
        for (const GameDefinition* game : catalog()) {
            Session session({setupOf(*game), everydayLineup(*game)}, Session::Record::None);
            while (session.match().ticks() < 300) {
                session.step();
                playfield.display(session.match());
                QCoreApplication::processEvents();
            }
            const QImage shown = onScreen(window);
            const QImage expected = window.grab().toImage().convertToFormat(QImage::Format_RGB32);
            QVERIFY(!expected.allGray());
            QVERIFY2(shown == expected, game->id.c_str());
        }
    }

    void theFirstWindowFitsWithItsTitleBar()
    {
        Player player;
        QVERIFY(player.waitFor([&] { return fitsItsScreen(player.shell()); }));
        QTRY_COMPARE(player.shell().minimumSizeHint().expandedTo(player.shell().size()),
                     player.shell().size());
    }

    void aWindowThatWasLeftOnALargerScreenFits()
    {
        {
            QWidget large;
            large.setGeometry(QRect({300, 200}, large.screen()->size() * 1.2));
            Settings().set(setting::windowGeometry, large.saveGeometry());
        }
        theFirstWindowFitsWithItsTitleBar();
    }

    void allThisHoldsOnAnXServer_data()
    {
        QTest::addColumn<QString>("size");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("variable");
        QTest::newRow("an ordinary one") << "1280x720" << QStringList() << "QT_SCALE_FACTOR=1";
        QTest::newRow("no shared memory, as over ssh")
            << "800x600" << QStringList{"-extension", "MIT-SHM"} << "QT_SCALE_FACTOR=1";
        QTest::newRow("Qt uses no shared memory") << "1024x600" << QStringList() << "QT_XCB_NO_MITSHM=1";
        QTest::newRow("a small screen at 150%") << "1280x720" << QStringList() << "QT_SCALE_FACTOR=1.5";
    }

    void allThisHoldsOnAnXServer()
    {
        for (const char* tool : {"Xvfb", "openbox"}) {
            if (QStandardPaths::findExecutable(tool).isEmpty())
                QSKIP("It needs Xvfb and openbox.");
        }
        QFETCH(QString, size);
        QFETCH(QStringList, options);
        QFETCH(QString, variable);
        XServer server(size, options);
        QVERIFY(server.becomeDisplay());
        Program windowManager({"openbox", "--sm-disable", "--startup", "echo ready"});
        QVERIFY(windowManager.waitForReadyRead(patienceMs));
        Program tests({"env", variable, "QT_QPA_PLATFORM=xcb", QCoreApplication::applicationFilePath(),
                       "ScreenTest", "everyFrameReachesTheScreen", "theFirstWindowFitsWithItsTitleBar",
                       "aWindowThatWasLeftOnALargerScreenFits"});
        QVERIFY(tests.waitForFinished(3 * patienceMs));
        QVERIFY2(tests.exitStatus() == QProcess::NormalExit && tests.exitCode() == 0, tests.readAll());
    }
};

QUARTERS_TEST(ScreenTest)

} // namespace quarters::test

#include "ScreenTest.moc"
