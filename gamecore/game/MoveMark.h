// How a hint marks a puzzle's next move, alike in every game.
#pragma once

#include "gamecore/game/Frame.h"

namespace quarters {

/// The area is one cell to which the move leads.
inline void addMoveMark(const Rect& area, Frame& frame)
{
    frame.tiles.push_back({area, {.shape = TileShape::Block, .color = Color::Yellow, .opacity = opaque / 3}});
    frame.tiles.push_back({area, {.shape = TileShape::Ghost, .color = Color::Yellow}});
}

} // namespace quarters
