// The rules of Blockade.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/grid/FairStarts.h"
#include "gamecore/grid/Maze.h"
#include "gamecore/grid/SteeringOptions.h"
#include "gamecore/logic/Program.h"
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
    NumberList teams;
    bool wrap = false;
    int gapEvery = 0;

    /// Null in a level without things or logic. Otherwise `walls` also holds the walls of the layers that are
    /// there from the start, and `bottomWalls` is the rule by itself.
    std::shared_ptr<const logic::Program> program;
    CellGrid bottomWalls;

    static void describe(RuleList<Rules>& list);
    void complete(const RuleValues& values);
    Problems check() const;
    Problems warnings() const;
    Text goal() const;
    MatchFormat format() const
    {
        return {.seats = players,
                .ranking = isRaceAlone() ? Ranking::FastestWin : Ranking::Duel,
                .teams = Teams(teams)};
    }

    bool isRaceAlone() const { return players == 1; }
    bool isWonByLogic() const { return program && program->canBeWon; }
    Arena arena() const { return {width, height, wrap}; }
    Maze maze() const { return {arena(), walls}; }
    /// One for each seat. Those of a party take some finding, so ask once.
    std::vector<Start> allStarts() const;
};

} // namespace quarters::blockade
