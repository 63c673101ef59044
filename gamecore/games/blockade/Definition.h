// Blockade, as the catalog lists it.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters::blockade {

const GameDefinition& definition();

} // namespace quarters::blockade
