// Asteroids, as the catalog lists it.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters::asteroids {

const GameDefinition& definition();

} // namespace quarters::asteroids
