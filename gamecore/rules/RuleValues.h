// The values of a game's rules, or of a player's options, by key.
#pragma once

#include "gamecore/base/Cell.h"
#include "gamecore/rules/CellGrid.h"
#include "gamecore/rules/HeadedCells.h"

#include <map>
#include <string>
#include <variant>
#include <vector>

namespace quarters {

/// One scaled number for each of the table's columns.
using TableRow = std::vector<int>;
using Table = std::vector<TableRow>;

/// A number, a toggle, a text or the key of a choice, a table, a cell grid, or cells. Cells are headed
/// only if one of them has a heading.
using RuleValue = std::variant<int, bool, std::string, Table, CellGrid, Cells, HeadedCells>;

using RuleValues = std::map<std::string, RuleValue>;

/// Of either kind of cells. Any other value has none.
std::vector<StartCell> startsIn(const RuleValue& value);
RuleValue valueOf(const std::vector<StartCell>& starts);

} // namespace quarters
