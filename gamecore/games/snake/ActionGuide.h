// Guides the solver through Snake in real time.
#pragma once

#include "gamecore/game/ActionGuide.h"
#include "gamecore/game/Setup.h"

namespace quarters::snake {

std::unique_ptr<ActionGuide> createActionGuide(const Setup& setup);

} // namespace quarters::snake
