// Draws a game of Tetris. Between moves the picture changes only once a second, for the clock.
#pragma once

#include "gamecore/game/Frame.h"
#include "gamecore/games/tetris/Layout.h"
#include "gamecore/games/tetris/Piece.h"

namespace quarters::tetris {

class Tetris;

/// The look of a cell of the well or of the start board.
Tile lockedTile(char letter);
/// The same for a cell of a game, whose stack may fade.
Tile stackTile(const Tetris& game, Cell cell);

void drawPicture(const Tetris& game, Frame& frame);
/// Only the well with its meter and warning, where they lie in the whole picture.
void drawBareWell(const Tetris& game, Frame& frame);
/// Marks where that piece would go.
void drawHint(const Piece& piece, const Layout& layout, Frame& frame);

} // namespace quarters::tetris
