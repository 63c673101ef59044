#include "gamecore/grid/Trail.h"

#include "gamecore/base/Random.h"
#include "gamecore/grid/ChangeLog.h"
#include "gamecore/grid/FloodFill.h"

#include <doctest/doctest.h>

#include <deque>

namespace quarters {

TEST_CASE("a trail agrees with a list of segments, through two rollovers of its count")
{
    const Arena arena{5, 5, true};
    Trail trail(arena, {}, {0, 0});
    std::deque<Cell> segments{{0, 0}};
    Random random(1);
    int disagreements = 0;
    for (int moves = 0; moves < 140'000;) {
        const Cell to = arena.next(trail.head(), random.pick(allDirections));
        if (trail.blocks(to))
            continue;
        segments.push_back(to);
        if (segments.size() <= 4) {
            trail.grow(to);
        } else {
            trail.slide(to);
            segments.pop_front();
        }
        ++moves;
        const bool agrees = trail.tail() == segments.front() && trail.placeFromTail(to) == trail.length() - 1;
        disagreements += agrees ? 0 : 1;
    }
    CHECK(disagreements == 0);
    CHECK(trail.length() == 4);
}

TEST_CASE("walls, the body and what lies past a solid edge block; fruit does not")
{
    Trail trail({4, 4, false}, CellGrid::fromRows({"..#"}), {0, 0});
    trail.placeFruit({1, 0});
    CHECK(trail.blocks({0, 0}));
    CHECK(trail.blocks({2, 0}));
    CHECK(trail.blocks({-1, 0}));
    CHECK(trail.blocks({0, 4}));
    CHECK(!trail.blocks({1, 0}));
    CHECK(!trail.blocks({3, 3}));
}

TEST_CASE("a body's tiles join along it, not to a stretch that lies beside it")
{
    Trail trail({4, 4, false}, {}, {0, 0});
    for (const Cell cell : {Cell{1, 0}, {1, 1}, {0, 1}})
        trail.grow(cell);
    CHECK(trail.tileAt({0, 0}, {}) == Tile{.shape = TileShape::Tail, .links = side::right});
    CHECK(trail.tileAt({1, 0}, {}) == Tile{.shape = TileShape::Body, .links = side::left | side::bottom});
    CHECK(trail.tileAt({0, 1}, {.facing = side::left})
          == Tile{.shape = TileShape::Head, .links = side::right, .facing = side::left});
}

TEST_CASE("a flood fill measures round walls and across wrapping edges")
{
    const CellGrid walls = CellGrid::fromRows({".#..", ".#.#", "...#"});
    const auto isOpen = [&](Cell cell) { return !walls.isFilled(cell); };
    FloodFill fill;
    fill.run({4, 3, false}, {0, 0}, isOpen);
    CHECK(fill.distanceTo({3, 0}) == 7);
    fill.run({4, 3, true}, {0, 0}, isOpen);
    CHECK(fill.distanceTo({3, 0}) == 1);
    CHECK(fill.distanceTo({1, 0}) == FloodFill::unreached);
}

TEST_CASE("a change log redraws only what is new, and everything for a board from another history")
{
    TileBoard board;
    board.layOut({}, 1, 10, 10);
    const auto cellsAsked = [&](const ChangeLog& log) {
        int asked = 0;
        log.refresh(board, [&](Cell /*cell*/) {
            ++asked;
            return Tile();
        });
        return asked;
    };
    ChangeLog log;
    log.identifyBy(1);
    ChangeLog diverged = log;
    CHECK(cellsAsked(log) == 100);
    log.note({1, 1});
    CHECK(cellsAsked(log) == 1);
    CHECK(cellsAsked(log) == 0);
    diverged.note({2, 2});
    CHECK(cellsAsked(diverged) == 100);
    for (int change = 0; change < 70; ++change)
        diverged.note({3, 3});
    CHECK(cellsAsked(diverged) == 100);
}

} // namespace quarters
