// The Super Rotation System: where a piece goes when it turns, and which turns of a T are spins.
#pragma once

#include "gamecore/games/tetris/Well.h"

#include <optional>

namespace quarters::tetris {

enum class Turn : std::uint8_t { Clockwise, Anticlockwise, Half };
enum class Spin : std::uint8_t { None, Mini, Full };

struct Turned {
    Piece piece;
    int kick = 0; ///< 0 if it turned on the spot; otherwise which of the four shifts made it fit. 0 for any
                  ///< half turn.
};

/// The shifts that a quarter turn tries, in their order, with y down. The first is none.
std::array<Cell, 5> kicksOf(Shape shape, int turns, Turn turn);

/// Gives nothing if there is no room to turn.
std::optional<Turned> turned(const Well& well, const Piece& piece, Turn turn, bool mayKick);

/// What a turn counts as if the piece locks where it ended.
Spin spinOf(const Well& well, const Turned& result);

} // namespace quarters::tetris
