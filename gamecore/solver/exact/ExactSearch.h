// Finds the fewest moves that win a puzzle, or proves that none do.
#pragma once

#include "gamecore/solver/common/Search.h"

namespace quarters::solver {

/// The level has a PuzzleGuide. Beside the breadth-first search run ever wider beams, so that a puzzle which
/// is too large for an exact answer may still get a win.
Answer searchExactly(const Start& start, const Settings& settings);

} // namespace quarters::solver
