// The players who are on something, so that each touches it once for each time that they come onto it.
#pragma once

#include <cstdint>

namespace quarters::flyers {

class Touchers {
public:
    /// Call it in every tick. True if that seat has just come onto it.
    bool note(int seat, bool isOnIt)
    {
        const auto bit = static_cast<std::uint8_t>(1U << static_cast<unsigned>(seat));
        if (isOnIt == ((m_bits & bit) != 0))
            return false;
        m_bits ^= bit;
        return isOnIt;
    }

    /// One for each seat.
    std::uint8_t bits() const { return m_bits; }

private:
    std::uint8_t m_bits = 0;
};

} // namespace quarters::flyers
