// Button events with the ticks at which they happen: the inputs of a replay or of an inputs file.
#pragma once

#include "gamecore/base/Ticks.h"
#include "gamecore/game/Input.h"

#include <algorithm>
#include <vector>

namespace quarters {

struct TimedEvent {
    Ticks tick = 0;
    ButtonEvent event;

    friend bool operator==(const TimedEvent&, const TimedEvent&) = default;
};

/// Ordered by tick, and within a tick as things happened.
using Script = std::vector<TimedEvent>;

inline void appendEventsAt(Ticks tick, const Script& script, Input& input)
{
    auto next = std::ranges::lower_bound(script, tick, {}, &TimedEvent::tick);
    for (; next != script.end() && next->tick == tick; ++next)
        input.push_back(next->event);
}

} // namespace quarters
