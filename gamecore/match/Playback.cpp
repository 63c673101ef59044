#include "gamecore/match/Playback.h"

#include <utility>

namespace quarters {

Playback::Playback(Replay replay)
    : m_replay(std::make_shared<const Replay>(std::move(replay)))
    , m_match(m_replay->plan.setup)
{
    verify();
}

void Playback::step()
{
    if (atEnd())
        return;
    m_input.clear();
    appendEventsAt(m_match.ticks(), m_replay->inputs, m_input);
    m_match.step(m_input);
    verify();
}

void Playback::runToEnd()
{
    while (!atEnd())
        step();
}

void Playback::verify() const
{
    const Ticks ticks = m_match.ticks();
    bool agrees = atEnd() ? m_match.hash() == m_replay->finalHash : !m_match.isOver();
    agrees = agrees && m_match.lastInput() == m_input; // A recording has no events that a match drops.
    if (ticks > 0 && ticks % Replay::hashPeriod == 0) {
        const Ticks index = ticks / Replay::hashPeriod - 1;
        agrees = agrees && index < std::ssize(m_replay->hashes) && m_replay->hashes[index] == m_match.hash();
    }
    if (!agrees) {
        throw Refusal(
            phrase("Replays",
                   "The replay does not check: by %1 the game differs from the one that was recorded.")
                .arg(Text::duration(ticks)));
    }
}

} // namespace quarters
