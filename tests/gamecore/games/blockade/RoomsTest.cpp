#include "gamecore/games/blockade/Rooms.h"

#include "gamecore/base/Random.h"
#include "gamecore/grid/FloodFill.h"

#include <doctest/doctest.h>

#include <algorithm>

namespace quarters::blockade {

namespace {

Rules clutteredArena(Random& random)
{
    Rules rules;
    rules.width = random.between(Rules::minSide, 60);
    rules.height = random.between(Rules::minSide, 60);
    rules.movesPerSecond = ticksPerSecond;
    rules.growthPeriod = random.between(1, 3);
    rules.walls = CellGrid(rules.width, rules.height);
    for (int wall = random.below(rules.width * rules.height / 2); wall > 0; --wall) {
        const int x = random.below(rules.width);
        rules.walls.setFilled({x, random.below(rules.height)}, true);
    }
    for (const int seat : bothSeats)
        rules.walls.setFilled(rules.allStarts()[seat].cell, false);
    return rules;
}

void compareWithFloodFill(Rooms& rooms, const Round& round, Cell door)
{
    FloodFill flood;
    flood.run(round.arena(), door, [&](Cell cell) { return round.isFree(cell); });
    REQUIRE(rooms.sizeAround(door) == std::min(flood.count(), Rooms::plenty));
    if (flood.count() < Rooms::plenty) {
        REQUIRE(rooms.touches(door, round.head(1)) == std::ranges::any_of(allDirections, [&](Direction side) {
                    return flood.distanceTo(round.head(1) + offset(side)) != FloodFill::unreached;
                }));
    }
}

} // namespace

TEST_CASE("rooms are what a plain flood fill finds, with moving tails and on large arenas too")
{
    Random random(1);
    Rooms rooms;
    for (int arena = 0; arena < 40; ++arena) {
        const Rules rules = clutteredArena(random);
        Round round(std::make_shared<const Level>(Level{rules, rules.allStarts()}));
        Events events;
        while (!round.isOver() && round.moves() < 20) {
            rooms.survey(round);
            for (const Direction side : allDirections) {
                if (const Cell door = round.head(0) + offset(side); round.isFree(door))
                    compareWithFloodFill(rooms, round, door);
            }
            for (const int seat : bothSeats) {
                const auto way = std::ranges::find_if(allDirections, [&](Direction side) {
                    return round.isFree(round.head(seat) + offset(side));
                });
                if (way != allDirections.end())
                    round.steering(seat).turnTo(*way);
            }
            round.tick(events);
        }
    }
}

} // namespace quarters::blockade
