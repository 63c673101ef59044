// The rules of Blockade.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/grid/FairStarts.h"
#include "gamecore/grid/Maze.h"
#include "gamecore/grid/SteeringOptions.h"
#include "gamecore/rules/RuleList.h"

namespace quarters::blockade {

/// The seats of a duel.
inline constexpr std::array bothSeats{0, 1};

struct Rules {
    static constexpr int minSide = 5;

    int width = 32;
    int height = 32;
    int growthPeriod = 1;
    int movesPerSecond = 10;
    int roundsToWin = 3;
    CellGrid walls;
    Starts starts;
    int fixedSeed = 0;
    int players = 2;

    static void describe(RuleList<Rules>& list);
    Problems check() const;
    Text goal() const;
    MatchFormat format() const { return {.seats = players, .ranking = Ranking::Duel}; }

    Arena arena() const { return {width, height}; }
    Maze maze() const { return {arena(), walls}; }
    /// One for each seat. Those of a party take some finding, so ask once.
    std::vector<Start> allStarts() const;
};

} // namespace quarters::blockade
