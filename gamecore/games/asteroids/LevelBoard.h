// The cells on which the layers of a level of Asteroids lie.
#pragma once

#include "gamecore/logic/Board.h"

namespace quarters::asteroids {

const logic::Board& levelBoard();

} // namespace quarters::asteroids
