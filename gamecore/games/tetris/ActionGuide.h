// Guides the solver through Tetris in real time.
#pragma once

#include "gamecore/game/ActionGuide.h"
#include "gamecore/game/Setup.h"

namespace quarters::tetris {

std::unique_ptr<ActionGuide> createActionGuide(const Setup& setup);

} // namespace quarters::tetris
