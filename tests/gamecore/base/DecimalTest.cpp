#include "gamecore/base/Decimal.h"

#include "tests/support/Property.h"

#include <doctest/doctest.h>

#include <climits>

namespace quarters {

TEST_CASE("decimals are read exactly")
{
    CHECK(parseDecimal(" +20.0 ", 0).scaled == 20);
    CHECK(parseDecimal("2e1", 0).scaled == 20);
    CHECK(parseDecimal(".5", 2).scaled == 50);
    CHECK(parseDecimal("-0.833", 3).scaled == -833);
    CHECK(parseDecimal("1e-03", 3).scaled == 1);
}

TEST_CASE("what cannot be read exactly says why")
{
    using Result = ParsedDecimal::Result;
    CHECK(parseDecimal("0.0005", 3).result == Result::TooPrecise);
    CHECK(parseDecimal("3000000000", 0).result == Result::TooLarge);
    CHECK(parseDecimal("1e900", 0).result == Result::TooLarge);
    for (const char* text : {"", "-", ".", "1e", "1.2.3", "12 cells", "0x10", "1,000"})
        CHECK(parseDecimal(text, 3).result == Result::NotANumber);
}

TEST_CASE("any decimal survives being written and read")
{
    CHECK(test::holdsForAll([](int scaled) {
        RC_PRE(scaled != INT_MIN);
        const int decimals = *rc::gen::inRange(0, 4);
        RC_ASSERT(parseDecimal(formatDecimal(scaled, decimals), decimals).scaled == scaled);
    }));
}

} // namespace quarters
