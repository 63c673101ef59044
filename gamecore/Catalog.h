// The only code that names every game. Only the programs link it.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters {

/// In the order of the lobby.
const GameList& catalog();

} // namespace quarters
