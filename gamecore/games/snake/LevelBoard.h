// The cells on which the layers of a level of Snake lie.
#pragma once

#include "gamecore/logic/Board.h"

namespace quarters::snake {

const logic::Board& levelBoard();

} // namespace quarters::snake
