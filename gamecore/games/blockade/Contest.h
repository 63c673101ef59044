// The formats of the 2010 Google AI Challenge. A board is "WIDTH HEIGHT" and then its rows, in which
// '#' is taken, a space is free, and '1' and '2' are the players. Maps and questions are both boards.
#pragma once

#include "gamecore/game/BotProtocol.h"
#include "gamecore/game/LevelFormat.h"

namespace quarters::blockade {

/// As LevelFormat::read.
ForeignPages readContestMap(std::string_view text);

/// The expert, answering each board with 1 (up), 2 (right), 3 (down) or 4 (left).
std::unique_ptr<MessageBot> createContestExpert();

} // namespace quarters::blockade
