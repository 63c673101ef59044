// The ready-made parts and the templates for new levels, which are compiled into the program.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/levels/ReadyPart.h"
#include "gamecore/rules/Preset.h"

namespace quarters {

/// Those that suit the game, in the order of their files' names.
ReadyParts partsFor(const GameDefinition& game);
/// In the order of their files' names. A game that ships none gets one of its default rules.
std::vector<Preset> templatesFor(const GameDefinition& game);

} // namespace quarters
