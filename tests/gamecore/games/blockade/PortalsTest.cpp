#include "gamecore/games/blockade/Definition.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("two heads that land on one cell crash, by whatever portal they came")
{
    Match match(setupOf(blockade::definition(),
                        {"movesPerSecond=60", "roundsToWin=1", R"(starts=[[0, 0, "down"], [6, 1, "left"]])",
                         drawing("walls", {"", "A....a"})}));
    match.step({});
    CHECK(match.status().outcome == Outcome::Draw);
    CHECK(shown<Cells>(match, "crashes") == Cells{{5, 1}, {5, 1}});
}

TEST_CASE("with one headed start, the rival starts opposite it and faces the other way")
{
    Match match(setupOf(blockade::definition(), {"movesPerSecond=60", R"(starts=[[3, 3, "up"]])"}));
    match.step({});
    CHECK(shown<Cells>(match, "heads") == Cells{{3, 2}, {28, 29}});
}

TEST_CASE("the players that look for room leave a closet by its portal")
{
    // The first seat's only way to outlast the second leads through A.
    const std::vector<std::string> closet{"...#....#...", "...#....#...", "..A#.A..#...", "####....####",
                                          "####....####"};
    for (const char* kind : {"smart", "expert"}) {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const Setup setup = setupOf(blockade::definition(),
                                        {"width=12", "height=5", "roundsToWin=1", "movesPerSecond=60",
                                         "starts=[[0, 0], [11, 0]]", drawing("walls", closet)},
                                        seed);
            CHECK(playedBy(setup, {kind, "expert"}, ticksPerMinute).status().outcome == Outcome::Won);
        }
    }
}

TEST_CASE("among portals, the expert still beats the smart player")
{
    std::int64_t lead = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const Setup setup
            = setupOf(blockade::definition(),
                      {"width=12", "height=12", "movesPerSecond=60", "roundsToWin=2",
                       drawing("walls", {"", ".A........B", "", "", "", "", "", "", "", "", ".B........A"})},
                      seed);
        const Status status = playedBy(setup, {"expert", "smart"}, ticksPerMinute).status();
        lead += status.scores[0] - status.scores[1];
    }
    CHECK(lead >= 4);
}

} // namespace quarters::test
