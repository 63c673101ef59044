#include "gamecore/solver/action/Slips.h"

#include <algorithm>
#include <array>
#include <optional>

namespace quarters::solver {

namespace {

/// How many ticks late a slip is, or nothing if the key is missed.
std::optional<int> shiftOfASlip(Random& random)
{
    if (random.chance(1, SlippedScript::slipsPerMiss))
        return std::nullopt;
    const int ticks = random.between(SlippedScript::leastShift, SlippedScript::mostShift);
    return random.chance(1, 2) ? ticks : -ticks;
}

} // namespace

SlippedScript withSlips(const Script& script, Ticks from, Random& random)
{
    SlippedScript slipped;
    // A release is as late as its press was.
    std::array<std::optional<int>, maxButtons> shifts;
    shifts.fill(0);
    for (const auto& [tick, event] : script) {
        if (event.seat != 0 || tick < from)
            continue;
        std::optional<int>& shift = shifts[event.button];
        if (event.pressed) {
            shift = random.chance(1, SlippedScript::pressesPerSlip) ? shiftOfASlip(random) : 0;
            if (shift != 0)
                slipped.slips.push_back(std::max(from, tick + std::min(0, shift.value_or(0))));
        }
        if (shift)
            slipped.events.push_back({std::max(from, tick + *shift), event});
    }
    std::ranges::stable_sort(slipped.events, {}, &TimedEvent::tick);
    std::ranges::sort(slipped.slips);
    return slipped;
}

} // namespace quarters::solver
