// One cell of a drawing in the game's own art, for the painter.
#pragma once

#include "gamecore/game/Frame.h"

namespace quarters {

struct CellLook {
    Tile tile;
    const Bitmap* sprite = nullptr; ///< If set, it is shown in place of the tile, in the tile's colour.
    Outline outline;                ///< If it has a shape, it is shown in place of the tile.
    /// The side of the square round a sprite or an outline, in the units of the frame. In a layer that square
    /// has the cell's middle, and may be larger than the cell.
    int side = 0;

    friend bool operator==(const CellLook&, const CellLook&) = default;
};

} // namespace quarters
