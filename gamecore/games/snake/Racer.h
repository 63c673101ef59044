// One player's snake, with all that is its own.
#pragma once

#include "gamecore/games/snake/Pace.h"
#include "gamecore/grid/SnakeMotion.h"
#include "gamecore/grid/Steering.h"
#include "gamecore/grid/Trail.h"

namespace quarters::snake {

struct Racer {
    enum class State : std::uint8_t {
        Moving,
        Crashed,  ///< As the game ended. It lies where it was.
        Absent,   ///< Off the board, for `wait` ticks or for good.
        Entering, ///< Back at its start, it gives its player a moment to find it.
    };

    Trail trail; ///< It holds all the fruit too, but no other snake.
    Steering steering;
    Pace pace;
    int growthOwed = 0;
    int fruitEaten = 0;
    std::int64_t score = 0;
    State state = State::Moving;
    Ticks wait = 0;
    Ticks age = 0; ///< Since it last set off.
    SnakeMotion motion{steering.heading()};

    bool movesNextTick() const { return state == State::Moving && pace.movesNextTick(); }
    bool isOnBoard() const { return state != State::Absent; }
    bool isOut() const { return state == State::Crashed || (state == State::Absent && wait == 0); }
    /// Whether a head that came there as this snake moves would crash into it.
    bool blocksAsItMoves(Cell cell) const
    {
        return trail.blocks(cell) && (cell != trail.tail() || growthOwed > 0);
    }
};

} // namespace quarters::snake
