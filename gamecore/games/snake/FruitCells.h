// Where a level's fruit may grow.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/games/snake/Rules.h"

#include <functional>
#include <optional>

namespace quarters::snake {

class FruitCells {
public:
    explicit FruitCells(const Rules& rules);

    /// How long a snake is that fills the level.
    int room() const { return m_room; }
    /// Gives nothing if every cell is taken.
    std::optional<Cell> pickCell(const std::function<bool(Cell)>& isEmpty, Random& random) const;

private:
    int m_room = 0;
    Cells m_plots; ///< Bare floor that the snake can come back to from anywhere.
};

} // namespace quarters::snake
