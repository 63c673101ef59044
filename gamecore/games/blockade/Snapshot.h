// A moment of a round as one player sees it, with nothing but what the expert needs.
#pragma once

#include "gamecore/rules/CellGrid.h"

#include <array>

namespace quarters::blockade {

struct Snapshot {
    CellGrid taken;            ///< Walls and trails. The cells under the heads may be filled or not.
    std::array<Cell, 2> heads; ///< The player's own comes first.

    bool isFree(Cell cell) const
    {
        return taken.contains(cell) && !taken.isFilled(cell) && cell != heads[0] && cell != heads[1];
    }
};

} // namespace quarters::blockade
