// Turns the moves of a win into a replay that a person can follow.
#pragma once

#include "gamecore/solver/common/Search.h"

namespace quarters::solver {

/// Each move is its place in the game's list, and together they win if each takes one tick. They are pressed
/// at a person's pace, or all at once if gravity, the lock delay or a limit of time spoils that.
Win perform(const Start& start, const std::vector<int>& moves, std::optional<int> bannedSentence);

} // namespace quarters::solver
