#include "app/features/leaderboard/ReplayPlayer.h"

#include <QDeadlineTimer>

namespace quarters {

ReplayPlayer::ReplayPlayer()
{
    connect(&m_loop, &GameLoop::tick, this, &ReplayPlayer::tick);
    connect(&m_loop, &GameLoop::frame, this, &ReplayPlayer::changed);
}

void ReplayPlayer::load(std::shared_ptr<const Timeline> timeline)
{
    setPlaying(false);
    m_timeline = std::move(timeline);
    m_playback.reset();
    if (m_timeline)
        m_playback = m_timeline->at(0);
    emit changed();
}

void ReplayPlayer::setPlaying(bool playing)
{
    if (!m_playback || playing == isPlaying())
        return;
    if (playing) {
        if (m_playback->atEnd())
            seek(0);
        m_loop.start();
    } else {
        m_loop.stop();
        emit happened({}); // Ends what was being sustained.
    }
    emit changed();
}

void ReplayPlayer::seek(Ticks tick)
{
    if (!m_playback)
        return;
    m_playback = m_timeline->at(tick);
    emit changed();
}

void ReplayPlayer::skip(Ticks ticks)
{
    if (m_playback)
        seek(m_playback->match().ticks() + ticks);
}

void ReplayPlayer::tick()
{
    // A heavy game plays slower than it is asked to, and the window stays awake.
    const QDeadlineTimer enough(std::chrono::milliseconds(8), Qt::PreciseTimer);
    for (m_quartersDue += m_speed; m_quartersDue >= realSpeed; m_quartersDue -= realSpeed) {
        if (m_speed <= realSpeed || !enough.hasExpired())
            m_playback->step();
    }
    emit happened(m_speed == realSpeed ? m_playback->match().lastEvents() : Events());
    if (m_playback->atEnd())
        setPlaying(false);
}

} // namespace quarters
