#include "gamecore/games/blockade/Expert.h"

#include <doctest/doctest.h>

#include <algorithm>

namespace quarters::test {

namespace {

using namespace blockade;

Snapshot positionFrom(const std::vector<std::string>& rows)
{
    Snapshot position{CellGrid::fromRows(rows)};
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (const int seat : {0, 1}) {
            if (const auto x = rows[y].find(static_cast<char>('1' + seat)); x != std::string::npos)
                position.heads[seat] = {static_cast<int>(x), y};
        }
    }
    return position;
}

Direction choiceIn(const Snapshot& position, std::uint64_t seed = 1, std::int64_t slice = 100'000,
                   int slices = 1)
{
    Expert expert(seed);
    expert.consider(position);
    for (int i = 0; i < slices; ++i)
        expert.think([&](std::int64_t steps) { return steps >= slice; });
    return expert.choice();
}

/// The rival is out of the way, below the last row.
Snapshot lonelyPosition(Random& random, int width, int height, int wallsInTen)
{
    Snapshot position{CellGrid(width, height + 2), {Cell{random.below(width), 0}, Cell{0, height + 1}}};
    for (int y = 0; y < height + 2; ++y) {
        for (int x = 0; x < width; ++x)
            position.taken.setFilled({x, y}, y >= height || random.chance(wallsInTen, 10));
    }
    return position;
}

void moveFirstHead(Snapshot& position, Cell to)
{
    position.taken.setFilled(position.heads[0], true);
    position.heads[0] = to;
}

int longestWayByBruteForce(const Snapshot& position)
{
    int longest = 0;
    for (const Direction direction : allDirections) {
        if (const Cell to = position.heads[0] + offset(direction); position.isFree(to)) {
            Snapshot next = position;
            moveFirstHead(next, to);
            longest = std::max(longest, 1 + longestWayByBruteForce(next));
        }
    }
    return longest;
}

int promisedWay(const Snapshot& position)
{
    Scene scene = SceneFinder().sceneOf(position);
    return Chambers().reachAlone(scene.grid, scene.free, scene.heads[0]).length;
}

} // namespace

TEST_CASE("a flood of bits covers the same cells as a flood of cells, at any size")
{
    Random random(1);
    for (int width = 1; width <= BitGrid::maxSide; ++width) {
        const Arena arena{width, random.between(1, BitGrid::maxSide)};
        const Snapshot position = lonelyPosition(random, arena.width, arena.height, 3);
        const auto isOpen = [&](Cell cell) { return cell == position.heads[0] || position.isFree(cell); };
        FloodFill expected;
        expected.run(arena, position.heads[0], isOpen);

        const BitGrid grid(arena.width, arena.height);
        Bits open{};
        Bits reached{};
        for (int i = 0; i < arena.width * arena.height; ++i) {
            if (const Cell cell{i % width, i / width}; isOpen(cell))
                open.flip(grid.spotOf(cell));
        }
        reached.flip(grid.spotOf(position.heads[0]));
        grid.flood(reached, open);
        for (const Cell cell : expected.cells())
            reached.flip(grid.spotOf(cell));
        CHECK(std::all_of(&reached[1], &reached[grid.words() + 1], [](Word word) { return word == 0; }));
    }
}

TEST_CASE("chambers count one of two dead ends, and no more cells than the chequerboard allows")
{
    CHECK(promisedWay(positionFrom({"..1....#2"})) == 4);
    CHECK(promisedWay(positionFrom({"#1##2", "...##", "...##", "...##"})) == 8);
    CHECK(promisedWay(positionFrom({"1###2", "...##", "...##", "...##"})) == 9);
    CHECK(promisedWay(positionFrom({"..#1#...#2", "........##"})) == 8);
}

TEST_CASE("alone, the expert finds the longest way, and the chambers never promise less")
{
    Random random(2);
    for (int trial = 0; trial < 200; ++trial) {
        CAPTURE(trial);
        Snapshot position = lonelyPosition(random, 5, 5, 2);
        const int longest = longestWayByBruteForce(position);

        Expert expert(1);
        int moves = 0;
        for (;; ++moves) {
            CHECK(moves + promisedWay(position) >= longest);
            expert.consider(position);
            expert.think([](std::int64_t steps) { return steps >= 1'000'000; });
            const Cell to = position.heads[0] + offset(expert.choice());
            if (!position.isFree(to))
                break;
            moveFirstHead(position, to);
        }
        CHECK(moves == longest);
    }
}

TEST_CASE("the expert shuts the door on its rival, whether it thinks at one go or in slices")
{
    const Snapshot position = positionFrom({
        "...#......",
        "...#1.....",
        "2.........",
        "...#......",
        "...#......",
    });
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        CHECK(choiceIn(position, seed) == Direction::Down);
        CHECK(choiceIn(position, seed, 1000, 100) == Direction::Down);
    }
}

TEST_CASE("the expert meets its rival head-on only if the alternative is to lose")
{
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        CHECK(choiceIn(positionFrom({".1.2", "##.#", "##.#"}), seed) == Direction::Right);
        CHECK(choiceIn(positionFrom({".....1.2", "######.#", "######.#"}), seed) == Direction::Left);
    }
}

TEST_CASE("the expert keeps out of a pocket that is too large for it to see the end of")
{
    // A wall with the head in its only gap, 60 columns from the left.
    Snapshot position{CellGrid(255, 255), {Cell{60, 100}, Cell{254, 254}}};
    for (int y = 0; y < 255; ++y)
        position.taken.setFilled({60, y}, true);
    for (std::uint64_t seed = 1; seed <= 3; ++seed)
        CHECK(choiceIn(position, seed) == Direction::Right);
}

TEST_CASE("with no time at all, the expert still takes a free cell")
{
    Expert expert(1);
    expert.consider(positionFrom({"###", "#1#", "#..", "..2"}));
    CHECK(expert.choice() == Direction::Down);
}

} // namespace quarters::test
