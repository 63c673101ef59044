// The rules of Snake.
#pragma once

#include "gamecore/game/GoalRules.h"
#include "gamecore/grid/FairStarts.h"
#include "gamecore/grid/Maze.h"
#include "gamecore/grid/SteeringOptions.h"
#include "gamecore/logic/Program.h"
#include "gamecore/rules/RuleList.h"

namespace quarters::snake {

struct Rules {
    /// From this revision on, a snake comes back on time, and passes through its rivals until it is clear of
    /// them. In revision 1 it waits for its start to be free, and may then kill a rival by lying in the way.
    static constexpr int returnsAreIntangible = 2;
    int revision = returnsAreIntangible;

    static constexpr int minSide = 4;

    int width = 100;
    int height = 50;
    bool wrap = true;
    int growthWait = 5;
    int movesPerSecond = 15;
    int startLength = 4;
    int speedUpPerFruit = 0; ///< In hundredths of a move a second.
    int fruitCount = 1;
    int fruitGoal = 0;
    CellGrid walls;
    Starts starts;
    int timeLimitSeconds = 0;
    RankBy rankBy = RankBy::Score;
    bool speedKeys = true;
    int fixedSeed = 0;
    int players = 1;
    NumberList teams;
    int comeBackSeconds = 0;
    bool stepByKey = false;

    /// Null in a level without things or logic. Otherwise `walls` also holds the walls and fruit of the
    /// layers that are there from the start, and `bottomWalls` is the rule by itself.
    std::shared_ptr<const logic::Program> program;
    CellGrid bottomWalls;

    static void describe(RuleList<Rules>& list);
    void complete(const RuleValues& values);
    Problems check() const;
    Problems warnings() const;
    Text goal() const;
    std::vector<Suggestion> suggestions() const
    {
        return {suggestedRanking(hasTask() && players == 1, stepByKey)};
    }
    MatchFormat format() const
    {
        return {.seats = players,
                .ranking = players > 1 ? Ranking::HighestScore : rankingFor(rankBy, hasTask()),
                .isPuzzle = stepByKey,
                .teams = Teams(teams)};
    }

    Arena arena() const { return {width, height, wrap}; }
    /// One for each seat. Those of a party take some finding, so ask once.
    std::vector<Start> allStarts() const;
    /// The first seat's start. In a party it is only a cell near that start.
    Cell start() const;
    Direction startHeading() const { return allStarts().front().heading; }
    Maze maze() const { return {arena(), walls}; }
    /// The cells that no wall cuts off from the start.
    Cells reachableCells() const;
    Cells placedFruit() const { return walls.cellsWith(Maze::fruit); }
    /// 0 if no number of fruit wins.
    int fruitToWin() const;
    /// Whether a sentence wins. Then eating all the placed fruit does not.
    bool isWonByLogic() const { return program && program->canBeWon; }
    bool hasTask() const { return fruitToWin() > 0 || isWonByLogic(); }
};

} // namespace quarters::snake
