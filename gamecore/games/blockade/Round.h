// One round: two snakes that move at the same moment until one of them crashes, or both do.
#pragma once

#include "gamecore/games/blockade/Rules.h"
#include "gamecore/grid/ChangeLog.h"
#include "gamecore/grid/Steering.h"
#include "gamecore/grid/Trail.h"

#include <optional>

namespace quarters::blockade {

constexpr Color colorOf(int seat)
{
    return seat == 0 ? Color::Cyan : Color::Orange;
}

class Round {
public:
    explicit Round(const Rules& rules);

    /// Moves both snakes. If either crashes, both stay where they were and the round is over.
    void move();
    Steering& steering(int seat) { return m_steerings[seat]; }

    const Steering& steering(int seat) const { return m_steerings[seat]; }
    const Trail& trail(int seat) const { return m_trails[seat]; }
    const Arena& arena() const { return m_trails[0].arena(); }
    const Maze& maze() const { return m_trails[0].maze(); }
    Cell ahead(int seat, Direction direction) const { return m_trails[seat].ahead(direction); }
    Cell head(int seat) const { return m_trails[seat].head(); }
    int moves() const { return m_moves; }

    /// Whether a head could enter that cell on the next move, if the other head did not.
    bool isFree(Cell cell) const;
    /// The cell that a seat ran into, which may be just outside the arena.
    const std::optional<Cell>& crash(int seat) const { return m_crashes[seat]; }
    /// As the first seat sees it.
    Outcome outcome() const;

    void inspect(Inspection& fields) const;
    void draw(TileBoard& board) const;

private:
    bool growsNextMove() const { return (m_moves + 1) % m_growthPeriod == 0; }
    void advance(Trail& trail, Cell to);
    Tile tileAt(Cell cell) const;

    int m_growthPeriod;
    std::array<Trail, 2> m_trails; ///< One each, so that a tail cannot follow the other's numbers.
    std::array<Steering, 2> m_steerings;
    std::array<std::optional<Cell>, 2> m_crashes;
    ChangeLog m_changes;
    int m_moves = 0;
};

} // namespace quarters::blockade
