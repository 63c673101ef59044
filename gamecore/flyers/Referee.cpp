#include "gamecore/flyers/Referee.h"

namespace quarters::flyers {

void Referee::watch(int wavesCleared, bool hasLives, std::span<const Deed> deeds, Events& events)
{
    m_wavesCleared = std::max(m_wavesCleared, wavesCleared);
    for (const Deed& deed : deeds) {
        m_shots += deed.word == Deed::Word::Fired ? 1 : 0;
        m_hits += deed.word == Deed::Word::Hit ? 1 : 0;
    }
    if (hasLives)
        m_goal.tick(events);
}

void Referee::hear(bool wins, bool loses)
{
    if (wins || loses)
        m_bySentence = wins ? Outcome::Won : Outcome::Lost;
}

void Referee::drawWaves(Frame& frame, int wave) const
{
    frame.readouts.push_back(m_wavesToWin > 0
                                 ? Readout{phrase("Flyers", "Waves cleared"),
                                           Text::literal("%1 / %2").arg(m_wavesCleared).arg(m_wavesToWin)}
                                 : Readout{phrase("Flyers", "Wave"), Text::number(wave)});
}

void Referee::drawClock(Frame& frame, bool isOver) const
{
    m_goal.addReadout(frame);
    if (isOver && verdict() != Outcome::Won)
        frame.progress = m_goal.progress(
            m_wavesToWin > 0 ? plural("Flyers", "%1 / %n wave(s)").count(m_wavesToWin).arg(m_wavesCleared)
                             : Text());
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
