// Sixty ticks a second from a QTimer. A stopped loop does not wake the program.
#pragma once

#include "app/ui/play/TickClock.h"

#include <QElapsedTimer>
#include <QTimer>

namespace quarters {

class GameLoop : public QObject {
    Q_OBJECT

public:
    explicit GameLoop(QObject* parent = nullptr);

    /// Fewer pictures at the same speed. At most TickClock::mostCatchUp.
    void setTicksPerFrame(int ticks) { m_ticksPerFrame = ticks; }

    void start();
    /// May be called from a slot of tick(); frame() still follows.
    void stop();
    bool isRunning() const { return m_running; }

    /// Runs the next tick now, so that a key shows at once. The speed stays the same.
    void hurry();
    /// From a slot of frame(): that many ticks can wait for the one after them, unless wake() comes first.
    void rest(int ticks) { m_restingTicks = ticks; }
    /// Catches up with the ticks that have waited.
    void wake();

signals:
    /// Step the match.
    void tick();
    /// The same for a tick that has waited. What has been pressed since comes after it.
    void restingTick();
    /// After one or more ticks: show the match.
    void frame();

private:
    TickClock::Time now() const { return TickClock::Time(m_elapsed.nsecsElapsed()); }
    void run(int ticks);

    QTimer m_timer;
    QElapsedTimer m_elapsed;
    TickClock m_clock;
    int m_ticksPerFrame = 1;
    int m_restingTicks = 0;
    bool m_running = false;
};

} // namespace quarters
