// Reads the levels of GNOME Nibbles: 66 lines of 92 characters, in ASCII, Unicode or both.
#pragma once

#include "gamecore/game/LevelFormat.h"

namespace quarters::snake {

/// As LevelFormat::read.
ForeignPages readNibbles(std::string_view text);

} // namespace quarters::snake
