// Puts the game into the terms of the search, and its moves back.
#pragma once

#include "gamecore/games/tetris/Route.h"
#include "gamecore/games/tetris/Tetris.h"
#include "gamecore/games/tetris/search/Beam.h"

namespace quarters::tetris {

bool fitsTheSearch(const Rules& rules);
search::Geometry geometryOf(const Rules& rules);
search::Stakes stakesOf(const Rules& rules);
/// The lowest rows, if the well has more than a Field.
search::Field fieldOf(const Well& well);
/// With at most that many of the previews.
search::Position positionOf(const Tetris& game, int previews);
/// In a well of that height.
Target targetOf(search::Move move, int height);

} // namespace quarters::tetris
