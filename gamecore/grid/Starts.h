// Checks on where a snake starts, for every game that has snakes.
#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/grid/Arena.h"
#include "gamecore/rules/CellGrid.h"

namespace quarters {

/// Reports, under `key`, a start that is inside a wall or whose first move would crash.
void checkStart(const Arena& arena, const CellGrid& walls, Cell start, Direction heading,
                const std::string& key, Problems& problems);

} // namespace quarters
