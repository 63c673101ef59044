// Directions and trigonometry in integers. Zero points right, and with y down angles grow clockwise.
#pragma once

#include "gamecore/base/Fixed.h"

#include <cstdint>

namespace quarters {

class Angle {
public:
    static constexpr int fullTurn = 1 << 16;

    constexpr Angle() = default;

    /// The unit is 1/65,536 of a turn. Whole turns are dropped.
    static constexpr Angle fromRaw(int raw)
    {
        Angle angle;
        angle.m_raw = static_cast<std::uint16_t>(raw);
        return angle;
    }

    static constexpr Angle degrees(int amount, int dividedBy = 1)
    {
        return fromRaw(static_cast<int>(std::int64_t{amount} * fullTurn / 360 / dividedBy));
    }

    /// Where a vector points, to within a twentieth of a degree.
    static Angle of(Vector vector);

    constexpr int raw() const { return m_raw; }
    /// The angle between minus and plus half a turn. Negative is anticlockwise.
    constexpr int signedRaw() const { return static_cast<std::int16_t>(m_raw); }
    /// The nearest of that many equal steps round the circle.
    constexpr int rounded(int steps) const { return (m_raw * steps + fullTurn / 2) / fullTurn % steps; }

    Fixed sine() const;
    Fixed cosine() const { return (*this + degrees(90)).sine(); }
    /// The vector of that length that points this way.
    Vector times(Fixed length) const { return Vector{cosine(), sine()} * length; }

    friend constexpr bool operator==(const Angle&, const Angle&) = default;
    friend constexpr Angle operator+(Angle a, Angle b) { return fromRaw(a.m_raw + b.m_raw); }
    friend constexpr Angle operator-(Angle a, Angle b) { return fromRaw(a.m_raw - b.m_raw); }

private:
    std::uint16_t m_raw = 0;
};

} // namespace quarters
