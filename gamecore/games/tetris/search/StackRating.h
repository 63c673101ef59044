// How promising a stack is, for a player who means to attack.
#pragma once

#include "gamecore/games/tetris/search/Field.h"
#include "gamecore/games/tetris/search/Weights.h"

namespace quarters::tetris::search {

struct Prospects {
    int spins = 1;   ///< How many places for a T-spin could be used.
    int garbage = 0; ///< Rows that will push the stack up.
};

/// Rates the stack as if its T-spins had been played, so that their overhangs do not count against it.
int worthOf(const Geometry& geometry, const Weights& weights, const Field& field, Prospects prospects);

/// The cost of having a stack that high for one move.
int riskOf(const Geometry& geometry, const Weights& weights, const Field& field, int garbage);

} // namespace quarters::tetris::search
