#include "gamecore/grid/FairStarts.h"

#include "gamecore/base/Hash.h"
#include "gamecore/base/Random.h"
#include "gamecore/game/Input.h"

#include <doctest/doctest.h>

namespace quarters::test {
namespace {

Maze mazeWithBlocks(int width, int height, int blocks, Random& random)
{
    CellGrid walls(width, height);
    for (; blocks > 0; --blocks) {
        const Cell corner{random.below(width - 2), random.below(height - 2)};
        for (int cell = 0; cell < 9; ++cell)
            walls.setFilled(corner + Cell{cell % 3, cell / 3}, true);
    }
    return {{width, height}, walls};
}

} // namespace

TEST_CASE("On any arena each start has about as much ground as the others, and they never change")
{
    Random random(1);
    Hash all;
    for (int trial = 0; trial < 60; ++trial) {
        const int seats = 3 + trial % 6;
        const int blocks = trial < 12 ? 0 : random.below(16);
        const int height = random.between(24, 40);
        const int width = random.between(24, 60);
        const Maze maze = mazeWithBlocks(width, height, blocks, random);
        CAPTURE(trial);
        CHECK(checkStarts(maze, {}, seats).empty());
        Cells cells;
        for (const auto& [cell, heading] : fairStarts(maze, {}, seats)) {
            cells.push_back(cell);
            all.add(cell.x).add(cell.y).add(static_cast<int>(heading));
        }
        const auto [least, most] = std::ranges::minmax(groundOfEach(maze, cells));
        CHECK(100 * least >= 85 * most);
    }
    CHECK(all.value() == 15096769510619629908U);
}

TEST_CASE("Given starts stay, and the rest keep to the ground that is joined to them")
{
    CellGrid walls(30, 12);
    for (int y = 0; y < 12; ++y)
        walls.setFilled({10, y}, true);
    const std::vector<Start> starts = fairStarts({{30, 12}, walls}, Starts{{{3, 3}}}, 4);
    CHECK((starts.at(0).cell == Cell{3, 3}));
    CHECK(std::ranges::count_if(starts, [](const Start& start) { return start.cell.x < 10; }) == 4);
}

TEST_CASE("Shared starts, and an arena without room, are problems")
{
    const Maze tiny({3, 2}, CellGrid(3, 2));
    CHECK(checkStarts(tiny, {}, maxSeats).at(0).key == "players");
    CHECK(checkStarts(tiny, Starts{{{1, 1}}, {{1, 1}}}, 3).at(0).key == "starts");
}

} // namespace quarters::test
