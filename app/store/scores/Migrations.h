// The tables of the scores database, as the steps that make them. docs/development/database.md explains them.
#pragma once

#include "app/store/scores/Sql.h"

namespace quarters {

/// The number of steps. A database's user_version counts those that it has been through.
extern const int scoresFormatVersion;

/// Runs the steps that the database lacks, which for an empty one is all of them, and commits the
/// caller's transaction. Throws an sql::Error that never suggests damage: the step may be at fault.
void migrateAndCommit(sql::Connection& database);

/// Reads every page. Throws an sql::Error if the database is not whole, or not one of ours of any version.
void checkIntegrity(sql::Connection& database);

} // namespace quarters
