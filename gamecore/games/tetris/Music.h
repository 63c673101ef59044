// The music of Tetris: a steady groove in D Dorian.
#pragma once

#include "gamecore/game/Tune.h"

namespace quarters::tetris {

const Tune& tune();

} // namespace quarters::tetris
