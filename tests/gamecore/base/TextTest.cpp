#include "gamecore/base/Text.h"

#include "gamecore/base/Words.h"

#include <doctest/doctest.h>

namespace quarters {

TEST_CASE("arguments fill their places once, so users' text stays as it is")
{
    CHECK(phrase("Test", "%2 then %1").arg("50%2").arg(7).english() == "7 then 50%2");
    CHECK(Text::literal("100%1").english() == "100%1");
}

TEST_CASE("English makes its own plurals")
{
    CHECK(plural("Test", "%n row(s)").count(1).english() == "1 row");
    CHECK(plural("Test", "%n row(s)").count(0).english() == "0 rows");
}

TEST_CASE("a language translates phrases and numbers at any depth, and leaves literals alone")
{
    struct Shouting final : Language {
        std::string translate(std::string_view /*context*/, std::string_view source,
                              std::optional<int> /*count*/) const override
        {
            return std::string(source) + '!';
        }
        std::string number(std::int64_t scaled, int /*decimals*/) const override
        {
            return '#' + std::to_string(scaled);
        }
    };
    CHECK(phrase("Test", "%1 %2").arg(phrase("Test", "a %1").arg(3)).arg("b").in(Shouting()) == "a #3! b!");
}

TEST_CASE("durations and decimals")
{
    CHECK(Text::duration(3 * ticksPerMinute + 435).english() == "3:07");
    CHECK(Text::duration(3 * ticksPerMinute + 435, 2).english() == "3:07.25");
    CHECK(Text::duration(600).english() == "0:10");
    CHECK(Text::number(1500, 3).english() == "1.500");
}

TEST_CASE("the nearest word is offered only where one is near")
{
    const std::vector<std::string> keys{"width", "height", "growthWait"};
    CHECK(nearestWord("hieght", keys) == "height");
    CHECK(nearestWord("growth_wait", keys) == "growthWait");
    CHECK(nearestWord("growth", keys) == "growthWait");
    CHECK(!nearestWord("colour", keys));
}

TEST_CASE("an excerpt is cut between characters and has no control codes")
{
    CHECK(excerpt(std::string(39, 'a') + "é and more") == std::string(39, 'a') + "…");
    CHECK(excerpt("a\x1b[2J\n") == "a [2J ");
}

} // namespace quarters
