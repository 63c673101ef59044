// Space Invaders, as the catalog lists it.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters::invaders {

const GameDefinition& definition();

} // namespace quarters::invaders
