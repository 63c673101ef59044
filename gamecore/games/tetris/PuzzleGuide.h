// Tetris with a fixed queue, as the solver's exact search sees it.
#pragma once

#include "gamecore/game/PuzzleGuide.h"
#include "gamecore/game/Setup.h"

namespace quarters::tetris {

/// Null unless the level is a puzzle, or gives one player a few pieces that are always the same.
std::unique_ptr<PuzzleGuide> createPuzzleGuide(const Setup& setup);

} // namespace quarters::tetris
