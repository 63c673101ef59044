// Blockade's music: a chase in E minor.
#pragma once

#include "gamecore/game/Tune.h"

namespace quarters::blockade {

const Tune& tune();

} // namespace quarters::blockade
