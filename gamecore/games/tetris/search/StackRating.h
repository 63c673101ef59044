// How promising a stack is, for a player who means to attack.
#pragma once

#include "gamecore/games/tetris/search/Field.h"
#include "gamecore/games/tetris/search/Weights.h"

namespace quarters::tetris::search {

struct Prospects {
    int spins = 1;   ///< For how many T-spins a place is of use.
    int garbage = 0; ///< Rows that will push the stack up.
};

/// With the places for T-spins already played, so that their overhangs do not count against it.
int worthOf(const Geometry& geometry, const Weights& weights, const Field& field, Prospects prospects);

/// Of standing that high, for one move.
int riskOf(const Geometry& geometry, const Weights& weights, const Field& field, int garbage);

} // namespace quarters::tetris::search
