// One round: snakes that move at the same moment, until at most one still does.
#pragma once

#include "gamecore/games/blockade/Rules.h"
#include "gamecore/grid/Snakes.h"

#include <optional>
#include <span>

namespace quarters::blockade {

class Round {
public:
    Round(const Rules& rules, std::span<const Start> starts);

    /// Moves the snakes. One that crashes stays where it was, as a wall. If that ends the round, all do.
    void move();
    /// Moves only the snakes that would not crash.
    void moveWhereSafe();
    /// That snake moves no more, as if it had crashed where it is.
    void stop(int seat) { m_snakes[seat].crashInto(head(seat)); }
    void takeOff(int seat) { m_snakes.takeOff(seat); }

    const Snakes<GridSnake>& snakes() const { return m_snakes; }
    int seats() const { return m_snakes.seats(); }
    Steering& steering(int seat) { return m_snakes[seat].steering; }
    const Steering& steering(int seat) const { return m_snakes[seat].steering; }
    const Trail& trail(int seat) const { return m_snakes[seat].trail; }
    const Maze& maze() const { return m_snakes.maze(); }
    const Arena& arena() const { return maze().arena(); }
    Cell ahead(int seat, Direction direction) const { return trail(seat).ahead(direction); }
    Cell head(int seat) const { return trail(seat).head(); }
    int moves() const { return m_moves; }
    /// Whether a head could enter that cell on the next move, if no other head did.
    bool isFree(Cell cell) const;

    bool isMoving(int seat) const { return m_snakes[seat].isMoving(); }
    SeatSet moving() const;
    int movingCount() const { return static_cast<int>(moving().count()); }
    bool isOver() const { return movingCount() < 2; }
    /// The one that is still moving when the round is over. There is none in a draw.
    std::optional<int> winner() const;
    /// Of the others that move, the one whose head is nearest. The round must not be over.
    int nearestRival(int seat) const;

    void inspect(Inspection& fields) const;

private:
    bool growsNextMove() const { return (m_moves + 1) % m_growthPeriod == 0; }

    int m_growthPeriod;
    Snakes<GridSnake> m_snakes;
    int m_moves = 0;
};

} // namespace quarters::blockade
