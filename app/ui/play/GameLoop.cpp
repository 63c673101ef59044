#include "app/ui/play/GameLoop.h"

namespace quarters {

GameLoop::GameLoop(QObject* parent) : QObject(parent)
{
    // The timer is set for each deadline, because a repeating 16 ms timer leaves some frames without a tick.
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] { run(m_clock.takeDue(now(), m_restingTicks)); });
    m_elapsed.start();
}

void GameLoop::start()
{
    m_running = true;
    m_restingTicks = 0;
    m_clock.start(now());
    m_timer.start(m_clock.untilNext(now(), m_ticksPerFrame));
}

void GameLoop::stop()
{
    m_running = false;
    m_timer.stop();
}

void GameLoop::hurry()
{
    wake();
    if (m_running && m_clock.takeEarly(now()))
        run(1);
}

void GameLoop::wake()
{
    if (!m_running || m_restingTicks == 0)
        return;
    for (int due = m_clock.takeDue(now(), std::exchange(m_restingTicks, 0)); due > 0 && m_running; --due)
        emit restingTick();
    if (m_running)
        m_timer.start(m_clock.untilNext(now()));
}

void GameLoop::run(int ticks)
{
    for (int done = 0; done < ticks && m_running; ++done)
        emit tick();
    m_restingTicks = 0;
    if (ticks > 0)
        emit frame();
    if (m_running)
        m_timer.start(m_clock.untilNext(now(), m_ticksPerFrame + m_restingTicks));
}

} // namespace quarters
