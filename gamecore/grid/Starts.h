// The rules that every game with snakes has, and checks on where a snake starts.
#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/grid/Arena.h"
#include "gamecore/rules/CellGrid.h"
#include "gamecore/rules/Rule.h"

namespace quarters {

/// The rule `starts`: one for each seat that a match can have.
Rule startsRule(Text label, Text help, const GridShape& arena);

/// The rule `players`, for a game that did not have it from the start.
Rule snakesRule(int fewest, Text help);

/// The rule `wrap`.
Rule wrapRule();

/// Reports, under `key`, a start that is not on bare floor or whose first move would crash.
void checkStart(const Arena& arena, const CellGrid& walls, Cell start, std::optional<Direction> heading,
                const std::string& key, Problems& problems);

} // namespace quarters
