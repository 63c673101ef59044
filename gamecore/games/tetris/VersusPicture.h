// Draws a match of several wells: large for those who play at this screen, and small for the others.
#pragma once

#include "gamecore/games/tetris/Versus.h"

namespace quarters::tetris {

void drawVersus(const Versus& game, Frame& frame);

} // namespace quarters::tetris
