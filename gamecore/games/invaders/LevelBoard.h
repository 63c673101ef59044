// The cells on which the layers of a level of Space Invaders lie.
#pragma once

#include "gamecore/logic/Board.h"

namespace quarters::invaders {

const logic::Board& levelBoard();

} // namespace quarters::invaders
