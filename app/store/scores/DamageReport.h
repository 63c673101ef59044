// What to tell the player of damage that no backup could mend.
#pragma once

#include "app/store/scores/ReplayRepair.h"
#include "app/store/scores/RowChecksums.h"

namespace quarters {

/// Counts them, and names the first few. Empty if there are none.
Text describeDamage(sql::Connection& database, const DamagedReplays& replays, const CheckedRows& rows);

} // namespace quarters
