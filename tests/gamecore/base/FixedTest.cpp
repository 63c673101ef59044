#include "gamecore/base/Fixed.h"

#include "gamecore/base/Random.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("fixed point adds, multiplies and divides")
{
    CHECK(Fixed(3) + 4 == 7);
    CHECK(Fixed(3) - 4 == -1);
    CHECK(Fixed::ratio(3, 2) * Fixed::ratio(-5, 2) == Fixed::ratio(-15, 4));
    CHECK(Fixed(30'000) / 12'000 == Fixed::ratio(5, 2));
    CHECK(abs(Fixed::ratio(-1, 3)) == Fixed::ratio(1, 3));
    CHECK(Fixed::ratio(-1, 3) < Fixed::ratio(-1, 4));
}

TEST_CASE("fixed point rounds to the nearest, in whole numbers or in parts")
{
    CHECK(Fixed::ratio(7, 5).rounded() == 1);
    CHECK(Fixed::ratio(3, 2).rounded() == 2);
    CHECK(Fixed::ratio(-8, 5).rounded() == -2);
    CHECK(Fixed::ratio(7, 5).rounded(4) == 6);
    CHECK(Fixed(30'000).rounded(8) == 240'000);
}

TEST_CASE("products and quotients mirror exactly about zero")
{
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        const Fixed a = Fixed::fromRaw(random.below(100 * Fixed::rawOne));
        const Fixed b = Fixed::fromRaw(random.between(Fixed::rawOne / 100, 100 * Fixed::rawOne));
        CHECK(-a * b == -(a * b));
        CHECK(-a / b == -(a / b));
    }
}

TEST_CASE("the length of a vector is its root, rounded down")
{
    CHECK(Vector{}.length() == 0);
    CHECK(Vector{-3, 4}.length() == 5);
    CHECK(Vector{12'000, 16'000}.length() == 20'000);
    Random random(2);
    for (int round = 0; round < 500; ++round) {
        const int bound = 2 << random.below(29);
        const Fixed x = Fixed::fromRaw(random.below(bound));
        const Vector vector{x, -Fixed::fromRaw(random.below(bound))};
        CHECK(vector.isWithin(vector.length() + Fixed::fromRaw(1)));
        CHECK(vector.length().raw() * vector.length().raw() <= vector.rawDot(vector));
    }
}

} // namespace quarters::test
