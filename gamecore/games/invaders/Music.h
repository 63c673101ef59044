// The music of Space Invaders: a watch kept in A minor. It has no bass or drums, since the rack marches.
#pragma once

#include "gamecore/game/Tune.h"

namespace quarters::invaders {

const Tune& tune();

} // namespace quarters::invaders
