// Fractions and vectors made of integers, which, unlike floating point, give the same result under
// every compiler and on every processor.
#pragma once

#include <compare>
#include <cstdint>

namespace quarters {

/// A number between −32,768 and 32,768 in steps of 1/65,536. Products and quotients round towards
/// zero, so that motion to the left mirrors motion to the right exactly.
class Fixed {
public:
    static constexpr int rawOne = 1 << 16;

    constexpr Fixed() = default;
    constexpr Fixed(int whole) : m_raw(whole * rawOne) {}

    static constexpr Fixed fromRaw(std::int64_t raw)
    {
        Fixed number;
        number.m_raw = static_cast<std::int32_t>(raw);
        return number;
    }

    static constexpr Fixed ratio(std::int64_t numerator, std::int64_t denominator)
    {
        return fromRaw(numerator * rawOne / denominator);
    }

    /// It has 64 bits, so that two raw values can be multiplied.
    constexpr std::int64_t raw() const { return m_raw; }
    /// The nearest whole number of 1/parts; halves round up.
    constexpr int rounded(int parts = 1) const
    {
        return static_cast<int>((raw() * parts + rawOne / 2) >> 16);
    }

    friend constexpr auto operator<=>(const Fixed&, const Fixed&) = default;
    friend constexpr Fixed operator-(Fixed a) { return fromRaw(-a.raw()); }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return fromRaw(a.raw() + b.raw()); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return fromRaw(a.raw() - b.raw()); }
    friend constexpr Fixed operator*(Fixed a, Fixed b) { return fromRaw(a.raw() * b.raw() / rawOne); }
    friend constexpr Fixed operator/(Fixed a, Fixed b) { return ratio(a.raw(), b.raw()); }
    friend constexpr Fixed abs(Fixed a) { return a.m_raw < 0 ? -a : a; }

private:
    std::int32_t m_raw = 0;
};

struct Vector {
    Fixed x;
    Fixed y;

    Fixed length() const;
    /// This is quicker than comparing with length(), and exact.
    constexpr bool isWithin(Fixed distance) const { return rawDot(*this) <= distance.raw() * distance.raw(); }
    /// The dot product, in steps of 1/65,536², since it seldom fits a Fixed.
    constexpr std::int64_t rawDot(Vector other) const
    {
        return x.raw() * other.x.raw() + y.raw() * other.y.raw();
    }

    friend constexpr bool operator==(const Vector&, const Vector&) = default;
    friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vector operator*(Vector a, Fixed factor) { return {a.x * factor, a.y * factor}; }
};

} // namespace quarters
