// Where a game went and how it ended, in the units of its frame.
#pragma once

#include "editor/art/GameArt.h"

#include <functional>

namespace quarters {

class Trace {
public:
    enum class Player : std::uint8_t { Person, Solver };

    Trace() = default;
    explicit Trace(Player player) : m_player(player) {}

    /// Call this after each tick.
    void follow(const Match& match);

    /// The last picture of the game.
    const Frame& frame() const { return m_frame; }
    /// Says how the game ended, as in "Lost after 0:42".
    Text summary() const;

    using Placing = std::function<QPointF(Point)>;
    void paint(QPainter& painter, const Placing& placeOf, const GameArt& art) const;

private:
    /// An unbroken part of a path. A portal, an edge that wraps or a new life begins a new one.
    using Stretch = std::vector<Point>;

    Player m_player = Player::Person;
    Frame m_frame;
    std::vector<std::vector<Stretch>> m_paths; ///< There is one for each seat.
    std::vector<Death> m_deaths;
    Outcome m_outcome = Outcome::Playing;
    Ticks m_ticks = 0;
    std::optional<std::int64_t> m_moves; ///< Those of a puzzle.
};

/// Paints a cross with an outline, so that it shows on any background.
void paintDeath(QPainter& painter, QPointF place, const QColor& color, const QColor& ground);

} // namespace quarters
