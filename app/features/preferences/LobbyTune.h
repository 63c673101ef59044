// The music between games, in C major.
#pragma once

#include "gamecore/game/Tune.h"

namespace quarters {

const Tune& lobbyTune();

} // namespace quarters
