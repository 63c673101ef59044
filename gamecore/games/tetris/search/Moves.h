// Finds every place where a piece can lock. A word holds all the heights at which one column and turn can be
// reached, so a slide or a kick moves them all at once.
#pragma once

#include "gamecore/games/tetris/search/Field.h"

#include <vector>

namespace quarters::tetris::search {

/// Adds each distinct placement once, with the best spin that it can have. None if the piece cannot enter.
void findMoves(const Geometry& geometry, const Field& field, int shape, std::vector<Move>& moves);

bool canEnter(const Geometry& geometry, const Field& field, int shape);

} // namespace quarters::tetris::search
