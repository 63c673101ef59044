// One snake on a grid, as Snake and Blockade both have it. Snakes.h has what happens between several.
#pragma once

#include "gamecore/grid/SnakeMotion.h"
#include "gamecore/grid/Steering.h"

namespace quarters {

struct GridSnake {
    /// Stored hashes hold these numbers.
    enum class State : std::uint8_t {
        Moving,
        Crashed,  ///< It lies where it was, as an obstacle.
        Absent,   ///< It is off the board.
        Entering, ///< It is back at its start, and gives its player a moment to find it.
    };

    /// Each snake has a board of its own, so that a tail cannot follow another snake's numbers.
    Trail trail;
    Steering steering;
    Tile look; ///< The colour and pattern of its body.
    State state = State::Moving;
    /// It and the other snakes pass through each other. Walls and its own body still stop it.
    bool isIntangible = false;
    int growthOwed = 0; ///< For how many moves its tail waits.
    /// The cell that it ran into, which may lie just outside the arena.
    Cell crashedInto;
    SnakeMotion motion{steering.heading()};

    bool isOnBoard() const { return state != State::Absent; }
    bool isMoving() const { return state == State::Moving; }
    bool hasCrashed() const { return state == State::Crashed; }
    bool covers(Cell cell) const { return isOnBoard() && trail.isBody(cell); }
    /// Where the move that its steering has begun puts the head.
    Cell target() const { return trail.ahead(steering.heading()); }
    /// Whether its head could enter that cell on the next move.
    bool isNextTo(Cell cell) const
    {
        if (!trail.maze().hasPortals())
            return trail.arena().stepsBetween(trail.head(), cell) == 1;
        return std::ranges::any_of(allDirections, [&](Direction side) { return trail.ahead(side) == cell; });
    }
    /// Whether a head that entered that cell would hit this snake or a wall. A tail that moves on in the
    /// same tick is not in the way.
    bool blocks(Cell cell, bool tailMoves) const
    {
        return trail.blocks(cell) && isOnBoard() && !(tailMoves && cell == trail.tail());
    }

    void crashInto(Cell cell)
    {
        state = State::Crashed;
        crashedInto = cell;
    }

    /// Its look, with the way that its head faces. The eyes turn before the snake does.
    Tile facingLook() const
    {
        Tile facing = look;
        facing.facing = sideOf(hasCrashed() ? steering.heading() : steering.next());
        facing.opacity = isIntangible ? opaque / 2 : opaque;
        return facing;
    }
};

} // namespace quarters
