// A 64-bit hash of values, never of raw memory, so that it is the same on every machine.
// Stored replays and leaderboard tables depend on it: it must not change.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace quarters {

/// SplitMix64's finaliser: every bit of the input reaches every bit of the output.
constexpr std::uint64_t scramble(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

inline constexpr std::uint64_t goldenGamma = 0x9e3779b97f4a7c15U;

class Hash {
public:
    constexpr Hash& add(std::integral auto number)
    {
        m_value = scramble((m_value + goldenGamma) ^ static_cast<std::uint64_t>(number));
        return *this;
    }

    constexpr Hash& add(std::string_view text)
    {
        add(text.size());
        for (const char letter : text)
            add(static_cast<unsigned char>(letter));
        return *this;
    }

    constexpr std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0;
};

/// Sixteen lower-case hexadecimal digits.
std::string toHex(std::uint64_t value);

} // namespace quarters
