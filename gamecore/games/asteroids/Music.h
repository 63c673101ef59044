// The music of Asteroids: bells adrift in A minor. It has no drums, since the game has a heartbeat.
#pragma once

#include "gamecore/game/Tune.h"

namespace quarters::asteroids {

const Tune& tune();

} // namespace quarters::asteroids
