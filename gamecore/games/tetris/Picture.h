// Draws a game of Tetris. Between moves the picture changes only once a second, for the clock.
#pragma once

#include "gamecore/game/Frame.h"

namespace quarters::tetris {

class Tetris;

/// Of a cell of the well or of the start board.
Tile lockedTile(char letter);

void drawPicture(const Tetris& game, Frame& frame);

} // namespace quarters::tetris
