#include "gamecore/games/invaders/Definition.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("an invader scores as its kind in any row, and a plain one as its row")
{
    const auto scoreFor = [](const std::vector<std::string>& rows) {
        const Setup setup = setupOf(
            invaders::definition(),
            {drawing("formation", rows), "goalWaves=1", R"(waves=[{"fireRate": 0, "saucerEvery": 0}])"});
        const Match match = playedBy(setup, {"expert"}, ticksPerMinute);
        CHECK(match.status().outcome == Outcome::Won);
        return match.status().scores[0];
    };
    CHECK(scoreFor({"..M"}) == 30);
    CHECK(scoreFor({"..C"}) == 20);
    CHECK(scoreFor({"..G", "", "", "", ""}) == 10);
    CHECK(scoreFor({"..#", "", "", "", ""}) == 30);
}

} // namespace quarters::test
