#include "gamecore/flyers/Referee.h"

namespace quarters::flyers {

void Referee::watch(int wavesCleared, bool hasLives, Events& events)
{
    m_wavesCleared = std::max(m_wavesCleared, wavesCleared);
    m_shots += events.shots;
    m_hits += std::ssize(events.gains);
    if (hasLives)
        m_goal.tick(events);
}

void Referee::drawWaves(Frame& frame, int wave) const
{
    frame.readouts.push_back(m_goal.hasTask()
                                 ? Readout{phrase("Flyers", "Waves cleared"),
                                           Text::literal("%1 / %2").arg(m_wavesCleared).arg(m_wavesToWin)}
                                 : Readout{phrase("Flyers", "Wave"), Text::number(wave)});
}

void Referee::drawClock(Frame& frame, bool isOver) const
{
    m_goal.addReadout(frame);
    if (isOver && verdict() != Outcome::Won)
        frame.progress
            = m_goal.progress(plural("Flyers", "%1 / %n wave(s)").count(m_wavesToWin).arg(m_wavesCleared));
}

std::vector<Readout> Referee::figures() const
{
    // Ramming scores without a shot.
    const std::int64_t percent = m_shots > 0 ? 100 * std::min(m_hits, m_shots) / m_shots : 0;
    return {{phrase("Flyers", "Waves cleared"), Text::number(m_wavesCleared)},
            {phrase("Flyers", "Hits"), Text::number(m_hits)},
            {phrase("Flyers", "Accuracy"), phrase("Flyers", "%1%").arg(percent)}};
}

} // namespace quarters::flyers
