// Fits any game's rules to the number who want to play.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters {

/// How many can play that game at once.
int mostSeats(const GameDefinition& game);

/// The same rules with everyone playing at once, and with as near to that many seats as they allow.
/// They have no problems to begin with.
RuleValues withSeats(const GameDefinition& game, RuleValues rules, int seats);

} // namespace quarters
