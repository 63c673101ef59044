// One player's snake, with its speed, its growth and its score.
#pragma once

#include "gamecore/games/snake/Pace.h"
#include "gamecore/grid/GridSnake.h"

namespace quarters::snake {

/// What a player has done, over all the lives of their snake.
struct Tally {
    int fruitEaten = 0;
    std::int64_t score = 0;
    std::int64_t moves = 0;
    int deaths = 0;
};

/// Its trail holds all the fruit too.
struct Racer : GridSnake {
    Pace pace;
    Tally tally;
    Ticks wait = 0; ///< Until it comes back or sets off. An absent snake that waits for nothing is out.
    Ticks age = 0;  ///< Since it last set off.

    bool movesNextTick() const { return isMoving() && pace.movesNextTick(); }
    bool isOut() const { return hasCrashed() || (!isOnBoard() && wait == 0); }
};

} // namespace quarters::snake
