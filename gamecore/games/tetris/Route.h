// The taps that bring the piece in play to a given place, with a given spin.
#pragma once

#include "gamecore/games/tetris/Handling.h"

#include <vector>

namespace quarters::tetris {

struct Target {
    Piece piece;            ///< The piece where it comes to rest.
    Spin spin = Spin::None; ///< With Spin::None, any spin will do.
};

/// Where one turn or step leaves the piece. Gives nothing if it has no room for that.
std::optional<Target> afterTap(const Well& well, const Piece& piece, Key key, bool mayKick);

/// The fewest taps, of which the last is Drop. Each Down is one row. It is empty if there is no way, as when
/// the shapes differ.
std::vector<Key> tapsTo(const Well& well, const Target& from, const Target& to, bool mayKick);

} // namespace quarters::tetris
