// Makes a move of the guide's in a line, through that line's hand.
#pragma once

#include "gamecore/solver/action/Line.h"

#include <functional>

namespace quarters::solver {

/// The seed is for the computer player, if the move ends with one. False if it was told to stop first, which
/// it asks every few ticks, since one move can take long against opponents that think.
bool makeMove(const ActionMove& move, const ActionGuide& guide, std::uint64_t seed, Line& line,
              const std::function<bool()>& shouldStop);

} // namespace quarters::solver
