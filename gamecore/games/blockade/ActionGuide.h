// Guides the solver through Blockade in real time.
#pragma once

#include "gamecore/game/ActionGuide.h"
#include "gamecore/game/Setup.h"

namespace quarters::blockade {

std::unique_ptr<ActionGuide> createActionGuide(const Setup& setup);

} // namespace quarters::blockade
