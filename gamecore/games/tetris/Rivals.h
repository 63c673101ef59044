// Tetris's computer players: a ladder on which each attacks about half as much again as the one below.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters::tetris {

/// Weakest first.
std::vector<PlayerKind> rivals();

} // namespace quarters::tetris
