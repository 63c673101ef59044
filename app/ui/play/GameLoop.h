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

    /// Shows fewer pictures at the same game speed. `ticks` is at most TickClock::mostCatchUp.
    void setTicksPerFrame(int ticks) { m_ticksPerFrame = ticks; }

    void start();
    /// May be called from a slot of tick(); frame() still follows.
    void stop();
    bool isRunning() const { return m_running; }

    /// Runs the next tick now, so that a key shows at once. The speed stays the same.
    void hurry();
    /// Call from a slot of frame() to sleep through that many ticks. They run together with the next one, or
    /// at wake().
    void rest(int ticks) { m_restingTicks = ticks; }
    /// Runs the ticks that were slept through.
    void wake();

signals:
    /// Step the match.
    void tick();
    /// Step the match for a tick that was slept through. Keys pressed since then belong to later ticks.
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
