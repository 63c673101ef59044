// The words of the Tetris Bot Protocol. Its board is ten cells wide and forty high, with y up, and it names a
// piece by its centre.
#pragma once

#include "gamecore/game/Datum.h"
#include "gamecore/games/tetris/Route.h"

namespace quarters::tetris {

inline constexpr int protocolWidth = 10;
inline constexpr int protocolHeight = 40;

Datum messageOf(std::string_view type);

Datum datumOf(Shape shape);
std::optional<Shape> shapeIn(const Datum& letter);

/// In a well of that height.
Datum datumOf(const Target& move, int height);
/// Nothing unless it is a move, and the piece rests there in that well.
std::optional<Target> moveIn(const Datum& move, const Well& well);

/// What is stacked higher than the protocol's board is left out.
Datum datumOf(const Well& well);
/// Throws a Refusal if it is not a board.
Well wellIn(const Datum& board);

} // namespace quarters::tetris
