// Fits a small map into a game's smallest arena.
#pragma once

#include "gamecore/rules/CellGrid.h"

#include <algorithm>

namespace quarters {

/// The map with thicker walls at its right and its bottom, so that no side is shorter than that.
inline CellGrid paddedWithWalls(const CellGrid& map, int leastSide)
{
    CellGrid walls(std::max(map.width(), leastSide), std::max(map.height(), leastSide));
    for (int y = 0; y < walls.height(); ++y) {
        for (int x = 0; x < walls.width(); ++x)
            walls.setFilled({x, y}, !map.contains({x, y}) || map.isFilled({x, y}));
    }
    return walls;
}

} // namespace quarters
