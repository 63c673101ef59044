#include "gamecore/grid/Maze.h"

#include "gamecore/grid/FloodFill.h"
#include "gamecore/grid/Trail.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

Maze mazeOf(const std::vector<std::string>& rows)
{
    const CellGrid cells = CellGrid::fromSymbols(rows);
    return {{cells.width(), cells.height()}, cells};
}

} // namespace

TEST_CASE("a pair leads both ways, and with a small letter every capital leads to it")
{
    const Maze maze = mazeOf({".A#A.", "BBB#b"});
    CHECK(maze.next({0, 0}, Direction::Right) == Cell{3, 0});
    CHECK(maze.next({4, 0}, Direction::Left) == Cell{1, 0});
    CHECK(maze.next({0, 0}, Direction::Down) == Cell{4, 1});
    CHECK(maze.landing({2, 1}) == Cell{4, 1});
    CHECK(maze.landing({4, 1}) == Cell{4, 1});
}

TEST_CASE("a portal that leads nowhere, or to several places, is reported at its cell")
{
    const auto problemIn = [](const char* row) {
        const Problems problems = Maze::check(CellGrid::fromSymbols({row}), "walls");
        return problems.empty() ? -1 : problems.front().cell->x;
    };
    CHECK(problemIn("A.A.Bb.CCCc") == -1);
    CHECK(problemIn("..A") == 2);
    CHECK(problemIn("AA.A") == 3);
    CHECK(problemIn(".a") == 1);
    CHECK(problemIn("Aa..a") == 4);
}

TEST_CASE("distances towards a cell are those of the ways to it")
{
    const Maze maze = mazeOf({".A#.B.", "..#...", "b.#.A."});
    const auto isFloor = [&](Cell cell) { return !maze.isWall(cell); };
    FloodFill from;
    FloodFill towards;
    FloodFill all;
    all.run(maze, {}, isFloor);
    REQUIRE(all.count() == 14);
    for (const Cell start : all.cells()) {
        from.run(maze, start, isFloor);
        for (const Cell goal : all.cells()) {
            towards.runTowards(maze, goal, isFloor);
            CHECK(towards.distanceTo(start) == from.distanceTo(goal));
        }
    }
}

TEST_CASE("a tail follows its head through a portal, which shows again behind it")
{
    Trail trail(mazeOf({"..A#A...."}), {0, 0});
    trail.grow(trail.ahead(Direction::Right));
    trail.grow(trail.ahead(Direction::Right));
    trail.slide(trail.ahead(Direction::Right));
    CHECK(trail.tileAt({1, 0}, {}).links == side::right);
    CHECK(trail.tileAt({4, 0}, {}).shape == TileShape::Tail);
    CHECK(trail.tileAt({2, 0}, {}).letter == 'A');
    trail.slide(trail.ahead(Direction::Right));
    CHECK(trail.tail() == Cell{4, 0});
    trail.slide(trail.ahead(Direction::Right));
    CHECK(trail.tileAt({4, 0}, {}) == trail.tileAt({2, 0}, {}));
}

} // namespace quarters::test
