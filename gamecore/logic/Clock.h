// How a level's durations are counted: in seconds, or in a puzzle in moves, so that a position never depends
// on the time. A step is a tick or a move.
#pragma once

#include "gamecore/base/Ticks.h"

#include <algorithm>

namespace quarters::logic {

class Clock {
public:
    constexpr Clock() = default;
    explicit constexpr Clock(bool countsMoves) : m_stepsPerSecond(countsMoves ? 1 : ticksPerSecond) {}

    constexpr bool countsMoves() const { return m_stepsPerSecond == 1; }
    constexpr int stepsPerSecond() const { return m_stepsPerSecond; }

    /// The nearest number of steps, but never none for a time that is not 0.
    constexpr int stepsIn(int milliseconds) const
    {
        const auto nearest = static_cast<int>((std::int64_t{milliseconds} * m_stepsPerSecond + 500) / 1000);
        return std::max(nearest, milliseconds > 0 ? 1 : 0);
    }

    /// Whether that step, counted from 1, is the nearest to a multiple of the period.
    constexpr bool isMultiple(std::int64_t step, int periodMs) const
    {
        const auto periodsBy = [&](std::int64_t steps) {
            return (steps * 1000 + 499) / (std::int64_t{periodMs} * m_stepsPerSecond);
        };
        return step > 0 && periodsBy(step) != periodsBy(step - 1);
    }

    /// How long a deadly thing shows where it will appear.
    constexpr int warningSteps() const { return stepsIn(750); }

private:
    int m_stepsPerSecond = ticksPerSecond;
};

} // namespace quarters::logic
