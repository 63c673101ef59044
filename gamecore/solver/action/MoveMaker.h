// Makes a move of the guide's in a line, through that line's hand.
#pragma once

#include "gamecore/solver/action/Line.h"

namespace quarters::solver {

/// The seed is for the computer player, if the move ends with one.
void makeMove(const ActionMove& move, const ActionGuide& guide, std::uint64_t seed, Line& line);

} // namespace quarters::solver
