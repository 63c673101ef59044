#include "gamecore/game/Goal.h"

namespace quarters {

namespace {

constexpr Sound lastSecondsSound{.wave = Waveform::Sine, .fromHz = 988, .ms = 70, .volume = 45};
constexpr int urgentTicks = 10 * ticksPerSecond;

} // namespace

void Goal::tick(Events& events)
{
    const Ticks left = m_limit - ++m_ticks;
    if (left > 0 && left <= 5 * ticksPerSecond && left % ticksPerSecond == 0)
        events.play(lastSecondsSound);
}

int Goal::danger() const
{
    return m_limit > 0 && m_limit - m_ticks < urgentTicks ? Mood::desperate : 0;
}

void Goal::addReadout(Frame& frame) const
{
    const Ticks wholeSeconds = m_ticks - m_ticks % ticksPerSecond;
    if (m_limit > 0 || m_ranking == Ranking::FastestWin)
        frame.clock = wholeSeconds;
    if (m_limit > 0) {
        const Ticks left = m_limit - wholeSeconds;
        frame.readouts.push_back({phrase("Goals", "Time left"), Text::duration(left),
                                  left <= urgentTicks ? Color::Red : Color::Ink});
    } else if (m_ranking == Ranking::FastestWin) {
        frame.readouts.push_back({phrase("Goals", "Time"), Text::duration(wholeSeconds)});
    }
}

Text Goal::progress(Text inTheTask) const
{
    if (m_hasTask)
        return inTheTask;
    return m_limit > 0 ? Text::literal("%1 / %2").arg(Text::duration(m_ticks)).arg(Text::duration(m_limit))
                       : Text();
}

} // namespace quarters
