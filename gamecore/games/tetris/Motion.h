// What moves in the well for a moment after a piece has locked. Play has gone on meanwhile, so all of it is
// short, and none of it hides the next piece.
#pragma once

#include "gamecore/games/tetris/Layout.h"
#include "gamecore/games/tetris/Tetris.h"

namespace quarters::tetris {

/// Over the well as it is now: the trace of a hard drop, and a clear that flashes and collapses.
void drawMotion(const Tetris& game, const Layout& layout, Frame& frame);

} // namespace quarters::tetris
