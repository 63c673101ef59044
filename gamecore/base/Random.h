// The only source of chance in a match (SplitMix64). The standard distributions and std::shuffle
// differ between libraries, so they cannot be used. Draw once a statement: compilers evaluate
// arguments in different orders.
#pragma once

#include "gamecore/base/Hash.h"

#include <cstdint>
#include <iterator>
#include <utility>

namespace quarters {

class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : m_state(scramble(seed)) {}

    constexpr std::uint64_t next() { return scramble(m_state += goldenGamma); }

    /// From 0 to bound − 1. The bound is positive.
    constexpr int below(int bound) { return between(0, bound - 1); }

    /// Both ends can be drawn.
    constexpr int between(int lowest, int highest)
    {
        const auto count = static_cast<std::uint64_t>(std::int64_t{highest} - lowest + 1);
        return static_cast<int>(lowest + static_cast<std::int64_t>(((next() >> 32U) * count) >> 32U));
    }

    constexpr bool chance(int times, int outOf) { return below(outOf) < times; }

    constexpr const auto& pick(const auto& items) { return items[below(static_cast<int>(std::size(items)))]; }

    constexpr void shuffle(auto& items)
    {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last)
            std::swap(items[last], items[below(last + 1)]);
    }

    constexpr std::uint64_t state() const { return m_state; }

private:
    std::uint64_t m_state;
};

} // namespace quarters
