// These games have no last wave, so a computer player that never slipped would never finish one.
// After half an hour it starts to doze for a growing share of every five seconds, and after an hour
// it is fast asleep.
#pragma once

#include "gamecore/base/Ticks.h"

namespace quarters::flyers {

class Stamina {
public:
    static constexpr Ticks freshTicks = 30 * ticksPerMinute;

    /// One more tick at the controls; false if it is dozing through it.
    bool spend()
    {
        constexpr Ticks period = 5 * ticksPerSecond;
        ++m_ticks;
        return m_ticks % period >= (m_ticks - freshTicks) * period / freshTicks;
    }

private:
    Ticks m_ticks = 0;
};

} // namespace quarters::flyers
