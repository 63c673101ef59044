// Reads Sokoban levels as turn-based puzzles, in which a snake of one cell pushes crates onto targets.
#pragma once

#include "gamecore/game/LevelFormat.h"

namespace quarters::snake {

/// As LevelFormat::read. Each level of a collection is a page, and a damaged one spoils no other.
ForeignPages readSokoban(std::string_view text);

} // namespace quarters::snake
