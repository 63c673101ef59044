// Turn-based Snake, as the solver's exact search sees it.
#pragma once

#include "gamecore/game/PuzzleGuide.h"
#include "gamecore/game/Setup.h"

namespace quarters::snake {

/// Null unless the level is a puzzle.
std::unique_ptr<PuzzleGuide> createPuzzleGuide(const Setup& setup);

} // namespace quarters::snake
