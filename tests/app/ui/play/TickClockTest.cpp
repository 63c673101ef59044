#include "app/ui/play/TickClock.h"

#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

using namespace std::chrono_literals;

class TickClockTest : public QObject {
    Q_OBJECT

private slots:
    void theSpeedIsTheSameHoweverOftenItIsAsked()
    {
        for (const auto interval : {1ms, 8ms, 20ms, 50ms}) {
            TickClock clock;
            int ticks = 0;
            for (auto now = 0ms; now <= 10s; now += interval)
                ticks += clock.takeDue(now);
            QCOMPARE(ticks, 600);
        }
    }

    void wakingWhenToldAlwaysFindsTheTicksDue()
    {
        TickClock clock;
        TickClock::Time now{};
        for (int frame = 0; frame < 600; ++frame) {
            now += clock.untilNext(now);
            QCOMPARE(clock.takeDue(now), 1);
            now += clock.untilNext(now, 2);
            QCOMPARE(clock.takeDue(now), 2);
        }
    }

    void aStallIsNotCaughtUp()
    {
        TickClock clock;
        QCOMPARE(clock.takeDue(8h), 1);
        QCOMPARE(clock.takeDue(8h + 16ms), 0);
        QCOMPARE(clock.takeDue(8h + 17ms), 1);
    }

    void takingTicksEarlyGainsAtMostOne()
    {
        TickClock clock;
        int ticks = 0;
        for (auto now = 0ms; now <= 10s; now += 1ms) {
            ticks += clock.takeEarly(now) ? 1 : 0;
            ticks += clock.takeDue(now);
        }
        QCOMPARE(ticks, 601);
    }
};

QUARTERS_TEST(TickClockTest)

} // namespace quarters::test

#include "TickClockTest.moc"
