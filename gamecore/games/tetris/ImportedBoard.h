// Other programs can show boards that no well can hold. This makes them playable.
#pragma once

#include "gamecore/game/LevelFormat.h"

namespace quarters::tetris {

/// Removes full rows, and leaves room for pieces above a high stack. The level sets `startBoard`, `width`
/// and `height`.
void adaptBoard(ForeignLevel& level);

} // namespace quarters::tetris
