// Makes each day's level from a book of recipes: presets in which some values are left to chance. Every copy
// of Quarters has to make the same level, so neither this nor the book may ever change what a day gives.
#pragma once

#include "app/formats/Json.h"
#include "gamecore/game/GameDefinition.h"
#include "gamecore/rules/Preset.h"

namespace quarters {

/// With no name. The day is a Julian day number, and the book is one that has no problems.
Preset presetOfDay(const Json& book, int day, const GameList& games);

} // namespace quarters
