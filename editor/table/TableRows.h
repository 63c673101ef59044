// Adding and moving the rows of a table rule so that its ascending columns stay in order.
#pragma once

#include "gamecore/rules/Rule.h"

namespace quarters {

/// Inserts a copy of that row after it. An empty table gets a row of defaults. In an ascending column the
/// copy goes halfway to the next row, or continues the series at the end.
Table withRowCopied(const Rule& rule, Table table, int row);

/// Moves the rows from `first` to `last` up (-1) or down (1). Ascending columns keep their order.
Table withRowsMoved(const Rule& rule, Table table, int first, int last, int direction);

} // namespace quarters
