// The taps that bring the piece in play to a given place, with a given spin.
#pragma once

#include "gamecore/games/tetris/Handling.h"

#include <vector>

namespace quarters::tetris {

struct Target {
    Piece piece;            ///< The piece where it comes to rest.
    Spin spin = Spin::None; ///< With Spin::None, any spin will do.
};

/// The fewest taps, of which the last is Drop. Each Down is one row. It is empty if there is no way, as when
/// the shapes differ.
std::vector<Key> tapsTo(const Well& well, const Target& from, const Target& to, bool mayKick);

} // namespace quarters::tetris
