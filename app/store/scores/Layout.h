// The tables of the scores database. docs/leaderboard.md explains them.
#pragma once

#include "app/store/scores/Sql.h"

namespace quarters {

/// Stored as SQLite's user_version.
inline constexpr int scoresFormatVersion = 1;

/// Fills an empty database.
void createLayout(sql::Connection& database);

/// Reads every page. Throws an sql::Error if the database is not whole, or not one of ours.
void checkIntegrity(sql::Connection& database);

} // namespace quarters
