// The rules of Blockade, and a player's own choices.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/grid/Maze.h"
#include "gamecore/rules/RuleList.h"

namespace quarters::blockade {

inline constexpr std::array bothSeats{0, 1};

constexpr int rivalOf(int seat)
{
    return 1 - seat;
}

struct Rules {
    static constexpr int minSide = 5;

    int width = 32;
    int height = 32;
    int growthPeriod = 1;
    int movesPerSecond = 10;
    int roundsToWin = 3;
    CellGrid walls;
    HeadedCells starts;
    int fixedSeed = 0;

    static void describe(RuleList<Rules>& list);
    Problems check() const;
    Text goal() const;
    MatchFormat format() const { return {.seats = 2, .takeTurns = false, .ranking = Ranking::Duel}; }

    Arena arena() const { return {width, height}; }
    Maze maze() const { return {arena(), walls}; }
    Cell start(int seat) const;
    /// Where none is given: right for the first seat and left for the second, unless that would be into a
    /// wall.
    Direction startHeading(int seat) const;
};

enum class SteeringStyle : std::uint8_t { Compass, Turns };

struct Options {
    SteeringStyle steering = SteeringStyle::Compass;

    static void describe(RuleList<Options>& list);
};

} // namespace quarters::blockade
