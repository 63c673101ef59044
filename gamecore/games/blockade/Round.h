// One round: snakes that move at the same moment, until at most one still does.
#pragma once

#include "gamecore/game/SeatLook.h"
#include "gamecore/games/blockade/Rules.h"
#include "gamecore/grid/ChangeLog.h"
#include "gamecore/grid/Steering.h"
#include "gamecore/grid/Trail.h"

#include "gamecore/grid/SnakeMotion.h"
#include <optional>
#include <span>
#include <vector>

namespace quarters::blockade {

constexpr Color colorOf(int seat)
{
    return partyColor(seat);
}

class Round {
public:
    explicit Round(const Rules& rules) : Round(rules, rules.allStarts()) {}
    Round(const Rules& rules, std::span<const Start> starts);

    /// Moves the snakes. One that crashes stays where it was, as a wall. If that ends the round, all do.
    void move();
    /// Moves only the snakes that would not crash.
    void moveWhereSafe();
    /// That snake moves no more, as if it had crashed where it is.
    void stop(int seat);
    /// Takes off the board a snake that has not moved yet.
    void remove(int seat);

    int seats() const { return static_cast<int>(m_snakes.size()); }
    Steering& steering(int seat) { return m_snakes[seat].steering; }
    const Steering& steering(int seat) const { return m_snakes[seat].steering; }
    const Trail& trail(int seat) const { return m_snakes[seat].trail; }
    const Arena& arena() const { return trail(0).arena(); }
    const Maze& maze() const { return trail(0).maze(); }
    Cell ahead(int seat, Direction direction) const { return trail(seat).ahead(direction); }
    Cell head(int seat) const { return trail(seat).head(); }
    int moves() const { return m_moves; }
    /// Whether a head could enter that cell on the next move, if no other head did.
    bool isFree(Cell cell) const;

    /// The cell that a seat ran into, which may be just outside the arena.
    const std::optional<Cell>& crash(int seat) const { return m_snakes[seat].crash; }
    bool isOnBoard(int seat) const { return m_snakes[seat].isOnBoard; }
    bool isMoving(int seat) const { return isOnBoard(seat) && !crash(seat); }
    int movingCount() const;
    /// The one that is still moving when the round is over. None in a draw.
    std::optional<int> winner() const;
    /// Of the others that move, the one whose head is nearest. The round is not over.
    int nearestRival(int seat) const;
    /// Whether another head could enter that cell on the next move.
    bool isContested(Cell cell, int seat) const;
    /// As the first seat sees it.
    Outcome outcome() const;

    void inspect(Inspection& fields) const;
    void draw(TileBoard& board) const;
    /// After draw(): see SnakeMotion::draw().
    Point drawMotion(int seat, int percent, Frame& frame) const;

private:
    struct Snake {
        Trail trail; ///< One each, so that a tail cannot follow another's numbers.
        Steering steering;
        std::optional<Cell> crash;
        bool isOnBoard = true;
        SnakeMotion motion{steering.heading()};
    };

    bool growsNextMove() const { return (m_moves + 1) % m_growthPeriod == 0; }
    bool markCrashes(std::span<const Cell> to);
    void advance(Snake& snake, Cell to);
    Tile lookOf(int seat) const;
    Tile tileAt(Cell cell) const;

    int m_growthPeriod;
    std::vector<Snake> m_snakes;
    ChangeLog m_changes{0};
    int m_moves = 0;
};

} // namespace quarters::blockade
