// Tetris, as the catalog lists it.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters::tetris {

const GameDefinition& definition();

} // namespace quarters::tetris
