// The values of a game's rules, or of a player's options, by key.
#pragma once

#include "gamecore/rules/CellGrid.h"
#include "gamecore/rules/StartCell.h"

#include <map>
#include <string>
#include <variant>
#include <vector>

namespace quarters {

/// One scaled number for each of the table's columns.
using TableRow = std::vector<int>;
using Table = std::vector<TableRow>;

/// A number, a toggle, a text or the key of a choice, a table, a cell grid, or starts.
using RuleValue = std::variant<int, bool, std::string, Table, CellGrid, Starts>;

using RuleValues = std::map<std::string, RuleValue>;

} // namespace quarters
