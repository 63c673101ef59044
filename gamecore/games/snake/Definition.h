// Snake, as the catalog lists it.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters::snake {

const GameDefinition& definition();

} // namespace quarters::snake
