// Makes a start board of what other programs can show but no well can hold.
#pragma once

#include "gamecore/game/LevelFormat.h"

namespace quarters::tetris {

/// Removes full rows, and leaves room for pieces above a high stack. The level sets `startBoard`, `width`
/// and `height`.
void adaptBoard(ForeignLevel& level);

} // namespace quarters::tetris
