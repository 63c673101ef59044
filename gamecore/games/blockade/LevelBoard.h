// The cells on which the layers of a level of Blockade lie.
#pragma once

#include "gamecore/logic/Board.h"

namespace quarters::blockade {

const logic::Board& levelBoard();

} // namespace quarters::blockade
