#include "gamecore/match/Timeline.h"

#include <algorithm>
#include <utility>

namespace quarters {

Timeline::Timeline(Replay replay)
    : m_front(std::move(replay))
    , m_spacing(std::max(Ticks{5} * ticksPerSecond, m_front.replay().ticks / maxBookmarks + 1))
    , m_bookmarks{m_front}
{
}

void Timeline::check(Ticks ticks)
{
    for (; ticks > 0 && !isChecked(); --ticks) {
        m_front.step();
        if (checked().ticks() % m_spacing == 0)
            m_bookmarks.push_back(m_front);
    }
}

Playback Timeline::at(Ticks tick) const
{
    if (tick >= checked().ticks())
        return m_front;
    Playback playback = m_bookmarks[std::max(tick, Ticks{0}) / m_spacing];
    while (playback.match().ticks() < tick)
        playback.step();
    return playback;
}

} // namespace quarters
