// Decides from elapsed time how many ticks are due, so that the speed is the same on any screen.
#pragma once

#include "gamecore/base/Ticks.h"

#include <chrono>

namespace quarters {

class TickClock {
public:
    using Time = std::chrono::nanoseconds;

    /// After a longer stall the lost time is written off, so the game does not race to catch up.
    static constexpr int mostCatchUp = 4;

    /// The first tick is due one period after `now`.
    void start(Time now)
    {
        m_start = now;
        m_taken = 0;
    }

    /// How many ticks to run now. The `slept` ticks were skipped on purpose, and do not count as a stall.
    int takeDue(Time now, int slept = 0)
    {
        const Ticks due = elapsedTicks(now) - m_taken;
        if (due > mostCatchUp + slept) {
            start(now);
            return 1;
        }
        m_taken += std::max<Ticks>(due, 0);
        return static_cast<int>(std::max<Ticks>(due, 0));
    }

    /// Takes the next tick ahead of its time, unless one has been already. Later deadlines stay.
    bool takeEarly(Time now)
    {
        if (m_taken > elapsedTicks(now))
            return false;
        ++m_taken;
        return true;
    }

    /// The time until that many more ticks are due. It is rounded up, because a timer that fires early finds
    /// nothing due and the frame then comes late.
    std::chrono::milliseconds untilNext(Time now, int ticks = 1) const
    {
        const auto deadline = std::chrono::ceil<Time>(m_start + Period(m_taken + ticks));
        return std::chrono::ceil<std::chrono::milliseconds>(std::max(deadline - now, Time::zero()));
    }

private:
    using Period = std::chrono::duration<Ticks, std::ratio<1, ticksPerSecond>>;

    Ticks elapsedTicks(Time now) const { return std::chrono::floor<Period>(now - m_start).count(); }

    Time m_start{};
    Ticks m_taken = 0;
};

} // namespace quarters
