#include "gamecore/base/Angle.h"

#include <algorithm>
#include <array>

namespace quarters {

namespace {

constexpr int halfTurn = Angle::fullTurn / 2;
constexpr int sineSteps = 256; // The table has this many steps in a quarter turn.
constexpr int rawPerSineStep = Angle::fullTurn / 4 / sineSteps;

/// A table of sines, computed from the Taylor series with 30 binary places. One spare entry lets the last
/// step interpolate.
constexpr auto quarterWave = [] {
    constexpr std::int64_t one = 1 << 30;
    constexpr std::int64_t halfPi = 1'686'629'713;
    std::array<int, sineSteps + 2> table{};
    for (int step = 0; step < std::ssize(table); ++step) {
        const std::int64_t x = halfPi * step / sineSteps;
        std::int64_t sum = 0;
        for (std::int64_t term = x, power = 1; term != 0; power += 2) {
            sum += term;
            term = -(term * x / one) * x / one / ((power + 1) * (power + 2));
        }
        table[step] = static_cast<int>((sum * Fixed::rawOne + one / 2) / one);
    }
    return table;
}();

/// The angles whose tangents are 1, 1/2, 1/4 and so on.
constexpr std::array halvingTangents{8192, 4836, 2555, 1297, 651, 326, 163, 81, 41, 20, 10, 5, 3, 1};

} // namespace

Fixed Angle::sine() const
{
    const int inHalf = m_raw % halfTurn;
    const int inQuarter = std::min(inHalf, halfTurn - inHalf);
    const int below = quarterWave[inQuarter / rawPerSineStep];
    const int above = quarterWave[inQuarter / rawPerSineStep + 1];
    const int height = below + (above - below) * (inQuarter % rawPerSineStep) / rawPerSineStep;
    return Fixed::fromRaw(m_raw < halfTurn ? height : -height);
}

Angle Angle::of(Vector vector)
{
    if (vector == Vector{})
        return {};

    // CORDIC: turn the vector onto the x axis by ever smaller known angles, and add them up.
    const int flip = vector.x < 0 ? -1 : 1;
    std::int64_t x = flip * vector.x.raw() * Fixed::rawOne;
    std::int64_t y = flip * vector.y.raw() * Fixed::rawOne;
    int turned = flip < 0 ? halfTurn : 0;
    for (int shift = 0; shift < std::ssize(halvingTangents); ++shift) {
        const int way = y > 0 ? 1 : -1;
        const std::int64_t nextX = x + way * (y >> shift);
        y -= way * (x >> shift);
        x = nextX;
        turned += way * halvingTangents[shift];
    }
    return fromRaw(turned);
}

} // namespace quarters
