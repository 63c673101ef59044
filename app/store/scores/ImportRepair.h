// A replay that has been played through knows its rules and its result, so importing it mends what is stored.
#pragma once

#include "app/store/scores/Entry.h"
#include "app/store/scores/Sql.h"

namespace quarters {

/// Corrects the entry and its rule set from a game whose replay is checked. Tells whether anything changed.
bool mendEntry(sql::Connection& database, const Entry& stored, const PlayedGame& game);

} // namespace quarters
