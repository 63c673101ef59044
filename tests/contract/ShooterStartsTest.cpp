// The rule `starts`, which both shooters have.
#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("a ship appears in the middle of its start, as far as that is on the field, and faces its way")
{
    Match match(setupOf(findGame(catalog(), "asteroids"), {"width=490", R"(starts=[[12, 1, "down"]])"}));
    play(match, 31);
    CHECK(shown<Cell>(match, "ship") == Cell{485, 60});
    CHECK(shown(match, "heading") == 180);
}

TEST_CASE("a cannon appears below its start, and no further out than it can drive")
{
    const auto cannonFor = [](const std::string& starts) {
        Match match(setupOf(findGame(catalog(), "invaders"), {starts}));
        play(match, 2);
        return shown(match, "cannon");
    };
    CHECK(cannonFor("starts=[[12, 3]]") == 100);
    CHECK(cannonFor("starts=[[0, 3]]") == cannonFor("starts=[]"));
}

} // namespace quarters::test
