// A guess at how near a Snake puzzle is to its win, read from what its sentences ask for.
#pragma once

#include "gamecore/games/snake/Snake.h"

namespace quarters::snake {

/// The higher the nearer.
std::int64_t progressOf(const Snake& game);

} // namespace quarters::snake
