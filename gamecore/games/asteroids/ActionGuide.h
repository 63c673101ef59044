// Guides the solver through Asteroids in real time.
#pragma once

#include "gamecore/game/ActionGuide.h"
#include "gamecore/game/Setup.h"

namespace quarters::asteroids {

std::unique_ptr<ActionGuide> createActionGuide(const Setup& setup);

} // namespace quarters::asteroids
