#include "gamecore/base/Fixed.h"

#include <bit>

namespace quarters {

Fixed Vector::length() const
{
    const auto square = static_cast<std::uint64_t>(rawDot(*this));
    if (square == 0)
        return 0;

    // Newton's method starts above the root, and falls until it reaches the root rounded down.
    std::uint64_t root = std::uint64_t{1} << ((std::bit_width(square) + 1) / 2);
    for (std::uint64_t next = (root + square / root) / 2; next < root; next = (root + square / root) / 2)
        root = next;
    return Fixed::fromRaw(static_cast<std::int64_t>(root));
}

} // namespace quarters
