// Where a level's fruit may grow.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/games/snake/Rules.h"
#include "gamecore/grid/Trail.h"

#include <optional>

namespace quarters::snake {

class Orchard {
public:
    explicit Orchard(const Rules& rules);

    /// How long a snake is that fills the level.
    int room() const { return m_room; }
    /// Nothing if every plot is taken.
    std::optional<Cell> pickEmptyCell(const Trail& trail, Random& random) const;

private:
    int m_room = 0;
    Cells m_plots; ///< Bare floor that the snake can come back to from anywhere.
};

} // namespace quarters::snake
