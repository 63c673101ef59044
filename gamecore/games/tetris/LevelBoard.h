// The cells on which the layers of a level of Tetris lie.
#pragma once

#include "gamecore/logic/Board.h"

namespace quarters::tetris {

const logic::Board& levelBoard();

} // namespace quarters::tetris
