// Gaps in the trails, and edges that wrap.
#include "tests/gamecore/games/blockade/Lanes.h"

namespace quarters::test::lanes {

TEST_CASE("a rival passes through a gap, and crashes beside it")
{
    for (int column = 0; column < 7; ++column) {
        const std::string starts
            = quoting("starts", "[[0,0,'right'],[" + std::to_string(column) + ",2,'down']]");
        // It takes the long way round, so that the trail is there first.
        const Match match = after(10, level("", "", {"gapEvery=3", "wrap=true", starts}));
        CHECK(match.isOver() == (column % 3 != 2));
    }
}

TEST_CASE("a gap is open in the tick in which it is left")
{
    const Match match
        = after(4, level("", "", {"gapEvery=3", quoting("starts", "[[0,5,'right'],[2,2,'down']]")}));
    CHECK(shown<Cells>(match, "heads") == Cells{{4, 5}, {2, 6}});
}

TEST_CASE("a tail jumps the gaps, the snake still grows, and the picture keeps up")
{
    for (const int period : {1, 2, 3, 4}) {
        Match match(
            level("", "", {"gapEvery=3", "movesPerSecond=10", "growthPeriod=" + std::to_string(period)}));
        Frame kept;
        Frame gliding;
        gliding.showsMotion = true;
        for (int tick = 0; tick < 6 * 37; ++tick) {
            match.step({});
            match.draw(kept);
            match.draw(gliding);
        }
        Frame fresh;
        match.draw(fresh);
        int covered = 0;
        for (Cell cell; cell.x < 40; ++cell.x) {
            CHECK(kept.board.at(cell) == fresh.board.at(cell));
            covered += fresh.board.at(cell).shape != TileShape::Empty ? 1 : 0;
        }
        CHECK(covered == (period == 1 ? 1 + 37 - 12 : 1 + 37 / period));
        CHECK(covered == shown<Numbers>(match, "lengths")[0]);
    }
}

TEST_CASE("a snake that wraps meets its own trail")
{
    const Match match = after(50, level("", "", {"wrap=true"}));
    CHECK(match.ticks() == 40);
    CHECK(shown<Cells>(match, "crashes") == Cells{{0, 0}, {0, 2}});
}

} // namespace quarters::test::lanes
