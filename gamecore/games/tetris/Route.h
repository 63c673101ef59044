// The taps that bring the piece in play to a given place, with a given spin.
#pragma once

#include "gamecore/games/tetris/Handling.h"

#include <vector>

namespace quarters::tetris {

struct Target {
    Piece piece;            ///< At rest.
    Spin spin = Spin::None; ///< With none, any will do.
};

/// The fewest, the last of them Drop. Each Down is one row. Empty if there is no way, as for another shape.
std::vector<Key> tapsTo(const Well& well, const Target& from, const Target& to, bool mayKick);

} // namespace quarters::tetris
