#include "gamecore/base/Angle.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numbers>

namespace quarters::test {

TEST_CASE("angles wrap, and their difference goes the shorter way")
{
    CHECK(Angle::degrees(270) + Angle::degrees(180) == Angle::degrees(90));
    CHECK(Angle::degrees(-90) == Angle::degrees(270));
    CHECK((Angle::degrees(315) - Angle::degrees(45)).signedRaw() == -Angle::fullTurn / 4);
    CHECK(Angle::degrees(90, 2) == Angle::degrees(45));
    CHECK(Angle::degrees(100).rounded(8) == 2);
    CHECK(Angle::degrees(359).rounded(8) == 0);
}

TEST_CASE("the four main directions are exact, and angles grow clockwise with y down")
{
    CHECK(Angle().times(5) == Vector{5, 0});
    CHECK(Angle::degrees(90).times(5) == Vector{0, 5});
    CHECK(Angle::degrees(180).times(5) == Vector{-5, 0});
    CHECK(Angle::degrees(270).times(5) == Vector{0, -5});
}

TEST_CASE("every sine is within two steps of the true one")
{
    double worst = 0;
    for (int raw = 0; raw < Angle::fullTurn; ++raw) {
        const double exact = std::sin(2 * std::numbers::pi * raw / Angle::fullTurn) * Fixed::rawOne;
        worst = std::max(worst, std::abs(static_cast<double>(Angle::fromRaw(raw).sine().raw()) - exact));
    }
    CHECK(worst <= 2);
}

TEST_CASE("the angle of a vector undoes times(), at any length")
{
    CHECK(Angle::of({}) == Angle());
    int worst = 0;
    for (const int length : {1, 50, 30'000}) {
        for (int raw = 0; raw < Angle::fullTurn; raw += 7) {
            const Angle angle = Angle::fromRaw(raw);
            worst = std::max(worst, std::abs((Angle::of(angle.times(length)) - angle).signedRaw()));
        }
    }
    CHECK(worst <= Angle::degrees(1, 20).raw());
}

} // namespace quarters::test
