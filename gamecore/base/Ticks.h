// Game time. A match knows no clock: it counts ticks of 1/60 s.
#pragma once

#include <cstdint>

namespace quarters {

using Ticks = std::int64_t;

inline constexpr int ticksPerSecond = 60;
inline constexpr Ticks ticksPerMinute = Ticks{60} * ticksPerSecond;
inline constexpr Ticks ticksPerHour = 60 * ticksPerMinute;

/// The nearest whole number of ticks.
constexpr int ticksFromMs(int milliseconds)
{
    return static_cast<int>((std::int64_t{milliseconds} * ticksPerSecond + 500) / 1000);
}

} // namespace quarters
