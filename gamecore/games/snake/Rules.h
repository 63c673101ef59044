// The rules of Snake.
#pragma once

#include "gamecore/grid/Arena.h"
#include "gamecore/rules/RuleList.h"

namespace quarters::snake {

struct Rules {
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
    Cells starts;

    static void describe(RuleList<Rules>& list);
    Problems check() const;

    Arena arena() const { return {width, height, wrap}; }
    Cell start() const { return starts.empty() ? Cell{width / 2, height / 2} : starts.front(); }
    /// The cells that no wall cuts off from the start.
    Cells reachableCells() const;
};

} // namespace quarters::snake
