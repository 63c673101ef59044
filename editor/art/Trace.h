// Where a game went and how it ended, in the units of its frame.
#pragma once

#include "editor/art/GameArt.h"

#include <functional>

namespace quarters {

class Trace {
public:
    /// After each tick.
    void follow(const Match& match);

    /// The last picture of the game.
    const Frame& frame() const { return m_frame; }
    /// "Lost after 0:42".
    Text summary() const;

    using Placing = std::function<QPointF(Point)>;
    void paint(QPainter& painter, const Placing& placeOf, const GameArt& art) const;

private:
    /// A portal, an edge that wraps or a new life begins another.
    using Stretch = std::vector<Point>;

    Frame m_frame;
    std::vector<std::vector<Stretch>> m_paths; ///< For each seat.
    std::vector<Death> m_deaths;
    Outcome m_outcome = Outcome::Playing;
    Ticks m_ticks = 0;
};

/// A cross that shows on any ground.
void paintDeath(QPainter& painter, QPointF place, const QColor& color, const QColor& ground);

} // namespace quarters
