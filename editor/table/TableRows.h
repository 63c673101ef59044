// Adding and moving the rows of a table rule so that its ascending columns stay in order.
#pragma once

#include "gamecore/rules/Rule.h"

namespace quarters {

/// With a copy of that row after it; an empty table gets a row of defaults. In an ascending column
/// the copy goes halfway to the next row, or carries on the series at the end.
Table withRowCopied(const Rule& rule, Table table, int row);

/// With the rows from `first` to `last` moved up (-1) or down (1). Ascending columns stay put.
Table withRowsMoved(const Rule& rule, Table table, int first, int last, int direction);

} // namespace quarters
