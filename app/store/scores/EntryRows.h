// Reads entries and their placings from the rows of an open database.
#pragma once

#include "app/store/scores/ScoreStore.h"

namespace quarters {

/// What the column `broken_off` holds.
enum class BreakMark : std::uint8_t { None = 0, BrokenOff = 1, SeatWasLost = 2 };

/// A statement that starts with the columns which entryFrom() reads.
QString selectEntries(const char* rest);
Entry entryFrom(sql::Connection& database, const QSqlQuery& row);

/// A number that is higher for a better result, so that one index ranks every kind of table.
qint64 meritOf(const Entry& entry, Ranking ranking, qint64 replayId);

/// Invalid if those rules have never been entered.
QVariant ruleSetId(sql::Connection& database, const TableKey& table);
Tally recordOf(sql::Connection& database, const TableKey& table, const Entrant& player,
               const Entrant& opponent);
/// Nothing if there is no such entry.
std::optional<Placing> placingOf(sql::Connection& database, qint64 entry);

} // namespace quarters
