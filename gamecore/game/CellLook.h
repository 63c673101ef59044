// One cell of a drawing in the game's own art, for the painter.
#pragma once

#include "gamecore/game/Bitmap.h"
#include "gamecore/game/Tile.h"

namespace quarters {

struct CellLook {
    Tile tile;
    const Bitmap* sprite = nullptr; ///< If set, it is shown in place of the tile, in the tile's colour.

    friend bool operator==(const CellLook&, const CellLook&) = default;
};

} // namespace quarters
