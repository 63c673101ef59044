// Guides the solver through Space Invaders in real time.
#pragma once

#include "gamecore/game/ActionGuide.h"
#include "gamecore/game/Setup.h"

namespace quarters::invaders {

std::unique_ptr<ActionGuide> createActionGuide(const Setup& setup);

} // namespace quarters::invaders
