#include "editor/shared/search/BackgroundSearch.h"
#include "tests/support/qt/TestMain.h"

#include <QtTest>

#include <atomic>

namespace quarters::test {

class BackgroundSearchTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsHeardOfAJobOnceItIsStopped()
    {
        std::atomic<bool> hasPosted = false;
        QStringList heard;
        BackgroundSearch search;
        QSignalSpy finished(&search, &BackgroundSearch::finished);
        search.start([&](const BackgroundSearch::Link& link) {
            link.post([&] { heard << "first"; });
            hasPosted = true;
            for (const solver::Settings settings = link.settings(std::chrono::hours(1));
                 !settings.shouldStop();)
                QThread::msleep(1);
        });
        while (!hasPosted)
            QThread::msleep(1);
        search.start([&](const BackgroundSearch::Link& link) {
            link.post([&, isOffMain = QThread::currentThread() != qApp->thread()] {
                heard << (isOffMain ? "second" : "on main");
            });
        });
        QVERIFY(finished.wait(60'000));
        QCOMPARE(heard, QStringList{"second"});
        QCOMPARE(finished.size(), 1);
        QVERIFY(!search.isRunning());
    }

    void aJobThatThrowsHasEnded()
    {
        BackgroundSearch search;
        QSignalSpy finished(&search, &BackgroundSearch::finished);
        search.start([](const BackgroundSearch::Link& /*link*/) { throw std::bad_alloc(); });
        QVERIFY(finished.wait(60'000));
    }
};

QUARTERS_TEST(BackgroundSearchTest)

} // namespace quarters::test

#include "BackgroundSearchTest.moc"
