// The presses with which a person takes a route in real time, for the solver.
#pragma once

#include "gamecore/game/ActionGuide.h"
#include "gamecore/games/tetris/Placements.h"
#include "gamecore/games/tetris/Tetris.h"

namespace quarters::tetris {

/// Adds the presses that bring a piece from that start along the route. It holds Down until the piece lands,
/// and holds Left or Right for a long way that ends against something.
void addPressesFor(const Route& route, const Tetris& game, Piece start, const Handling& handling,
                   std::vector<Press>& presses);

/// The same with the fewest strokes, for rules that count wasted ones. False if no drop would land it there.
bool addLeanPressesFor(const Piece& landed, const Tetris& game, const Handling& handling,
                       std::vector<Press>& presses);

} // namespace quarters::tetris
