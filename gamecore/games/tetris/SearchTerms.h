// Puts the game into the terms of the search, and its moves back.
#pragma once

#include "gamecore/games/tetris/Route.h"
#include "gamecore/games/tetris/Tetris.h"
#include "gamecore/games/tetris/search/Beam.h"

namespace quarters::tetris {

bool fitsTheSearch(const Rules& rules);
search::Geometry geometryOf(const Rules& rules);
search::Stakes stakesOf(const Rules& rules);
/// If the well has more rows than a Field, only the lowest are taken.
search::Field fieldOf(const Well& well);
/// The position's queue holds at most that many of the previews.
search::Position positionOf(const Tetris& game, int previews);
/// The target that a move stands for, in a well of that height.
Target targetOf(search::Move move, int height);

} // namespace quarters::tetris
