// SQLite's own check does not notice a changed value in a row. So each entry, rule set and kept game carries
// a checksum of its columns, and a row that no longer fits it is mended while a backup still has it whole.
#pragma once

#include "app/store/scores/Sql.h"

#include <QStringList>

#include <vector>

namespace quarters {

struct CheckedRow {
    enum class Table : std::uint8_t { RuleSets, Entries, KeptGames };

    Table table = Table::Entries;
    QVariant id;
};

using CheckedRows = std::vector<CheckedRow>;

/// From now on the connection notes the rows that it adds or changes, for updateChecksums().
void noteChangedRows(sql::Connection& database);
/// A row that was damaged before its change keeps its checksum, so that a change never hides damage.
void updateChecksums(sql::Connection& database);
/// For a migration, which leaves the checksum null in each row that it changes.
void addMissingChecksums(sql::Connection& database);

bool isDamagedRow(sql::Connection& database, const CheckedRow& row);
/// Takes the row's present values for the right ones.
void acceptAsWhole(sql::Connection& database, const CheckedRow& row);

CheckedRows findDamagedRows(sql::Connection& database);
/// Takes whole copies from those databases, and gives the rows for which there is none.
CheckedRows mendRowsFromBackups(sql::Connection& database, CheckedRows damaged, const QStringList& backups);

} // namespace quarters
