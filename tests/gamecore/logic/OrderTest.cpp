// What the sentences see of the tick in which they run.
#include "gamecore/Catalog.h"
#include "tests/support/LogicLevels.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("random fruit is there before the sentences look for it")
{
    const Setup setup = setupOf(findGame(catalog(), "snake"),
                                {"width=10", "height=10", "fruitGoal=3",
                                 quoting("logic", "[{'when':{'none':'fruit'},'do':[{'add':'gaps'}]}]")});
    const Match match = playedBy(setup, {"expert"}, ticksPerMinute);
    REQUIRE(shown(match, "fruits") == 3);
    CHECK(counterOf(match, "gaps") == Inspection::Numbers{1}); // Only the winning fruit has no successor.
}

TEST_CASE("a sentence sees a player's last death, and its win stands")
{
    for (const std::string game : {"snake", "blockade"}) {
        Match match(
            setupOf(findGame(catalog(), game),
                    {"players=1", "wrap=false",
                     quoting("logic", "[{'when':{'counter':'deaths','atLeast':1},'do':[{'end':'win'}]}]")}));
        play(match, ticksPerMinute);
        CHECK_MESSAGE(match.status().outcome == Outcome::Won, game);
    }
}

} // namespace quarters::test
