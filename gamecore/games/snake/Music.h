// Snake's music: a skipping tune in F major.
#pragma once

#include "gamecore/game/Tune.h"

namespace quarters::snake {

const Tune& tune();

} // namespace quarters::snake
