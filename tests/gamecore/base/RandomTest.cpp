#include "gamecore/base/Random.h"

#include <doctest/doctest.h>

#include <array>
#include <limits>
#include <map>

namespace quarters {

TEST_CASE("the generator is SplitMix64, whose first output from state 0 is published")
{
    CHECK(Random(0).next() == 0xe220a8397b1dcdafU);
}

TEST_CASE("a range may have more numbers than an int can count")
{
    constexpr int most = std::numeric_limits<int>::max();
    Random random(1);
    int high = 0;
    for (int draw = 0; draw < 100; ++draw) {
        const int number = random.between(0, most);
        CHECK(number >= 0);
        high += number > most / 2 ? 1 : 0;
    }
    CHECK(high > 30);
}

TEST_CASE("every order of a shuffle is about as likely")
{
    Random random(5);
    std::map<std::array<int, 3>, int> counts;
    for (int round = 0; round < 6000; ++round) {
        std::array items{1, 2, 3};
        random.shuffle(items);
        ++counts[items];
    }
    REQUIRE(counts.size() == 6);
    for (const auto& orderAndCount : counts)
        CHECK(orderAndCount.second == doctest::Approx(1000).epsilon(0.1));
}

TEST_CASE("a hash depends on order and on where texts end")
{
    CHECK(Hash().add(1).add(2).value() != Hash().add(2).add(1).value());
    CHECK(Hash().add("ab").add("c").value() != Hash().add("a").add("bc").value());
    CHECK(toHex(0xabcU) == "0000000000000abc");
}

} // namespace quarters
