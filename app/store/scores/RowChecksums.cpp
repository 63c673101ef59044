#include "app/store/scores/RowChecksums.h"

#include "gamecore/base/Hash.h"

#include <QSqlRecord>

#include <algorithm>
#include <array>
#include <optional>

namespace quarters {

namespace {

struct CheckedTable {
    CheckedRow::Table table;
    const char* name;
    const char* columns; ///< Stored checksums depend on this list and its order.
    const char* inUse;   ///< Damage matters only in the rows for which this holds.

    /// An SQL expression for the bytes that the checksum covers.
    QString content(const QString& row) const
    {
        const QString quoted = "quote(" + row + '.';
        return "CAST(" + quoted + QString(columns).replace(", ", ") || ',' || " + quoted) + ") AS BLOB)";
    }

    /// A statement whose rows begin with the content, the checksum and the id.
    QString select(const QString& condition) const
    {
        return QString("SELECT %1, checksum, id FROM %2 WHERE %3").arg(content(name), name, condition);
    }
};

// A kept game's file has a checksum of its own, and its holder matters only while that window is open.
constexpr std::array checkedTables{
    CheckedTable{CheckedRow::Table::RuleSets, "rule_sets", "id, game, fingerprint, preset, rules, ranking",
                 "EXISTS (SELECT 1 FROM entries WHERE rule_set = rule_sets.id)"},
    CheckedTable{CheckedRow::Table::Entries, "entries",
                 "id, rule_set, company, merit, replay, seat, name, computer, opponent_name, "
                 "opponent_computer, score, level, ticks, outcome, played_at, opponent_seat, place, seats, "
                 "owner, begun_on, broken_off, moves, hinted",
                 "1"},
    CheckedTable{CheckedRow::Table::KeptGames, "kept_games", "id, game, kept_at, level, players, begun_on",
                 "1"},
};

const CheckedTable& tableOfRow(const CheckedRow& row)
{
    return *std::ranges::find(checkedTables, row.table, &CheckedTable::table);
}

struct RowState {
    QByteArray content;
    QVariant checksum;

    static RowState of(const QSqlQuery& row) { return {row.value(0).toByteArray(), row.value(1)}; }
    qint64 rightChecksum() const { return static_cast<qint64>(Hash().add(content.toStdString()).value()); }
    bool isWhole() const { return checksum == QVariant(rightChecksum()); }
};

std::optional<RowState> stateOfRow(sql::Connection& database, const CheckedRow& row)
{
    QSqlQuery found = database.run(tableOfRow(row).select("id = ?"), {row.id});
    return sql::nextRow(found) ? std::optional(RowState::of(found)) : std::nullopt;
}

/// The row's columns and then its checksum; nothing unless the backup has that very row whole.
QVariantList wholeRowIn(const QString& backupPath, const CheckedRow& row, const RowState& damaged)
try {
    sql::Connection backup(backupPath);
    const std::optional<RowState> copy = stateOfRow(backup, row);
    // The id alone proves nothing, since the leaderboard may have been started afresh.
    if (!copy || !copy->isWhole() || (copy->checksum != damaged.checksum && copy->content != damaged.content))
        return {};
    const CheckedTable& table = tableOfRow(row);
    QSqlQuery found = backup.run(
        QString("SELECT %1, checksum FROM %2 WHERE id = ?").arg(table.columns, table.name), {row.id});
    sql::nextRow(found);
    QVariantList values;
    for (int column = 0; column < found.record().count(); ++column)
        values << (found.isNull(column) ? QVariant() : found.value(column));
    return values;
} catch (const sql::Error&) {
    return {}; // Another backup may be in better shape.
}

bool mendRow(sql::Connection& database, const CheckedRow& row, const QStringList& backups)
{
    const RowState damaged = stateOfRow(database, row).value();
    for (const QString& backup : backups) {
        if (const QVariantList values = wholeRowIn(backup, row, damaged); !values.isEmpty()) {
            const CheckedTable& table = tableOfRow(row);
            // It stays damaged if another row has taken its place meanwhile.
            return database
                       .run(QString("UPDATE OR IGNORE %1 SET (%2, checksum) = (%3) WHERE id = ?")
                                .arg(table.name, table.columns, QStringList(values.size(), "?").join(u',')),
                            values + QVariantList{row.id})
                       .numRowsAffected()
                > 0;
        }
    }
    return false;
}

} // namespace

// Temporary triggers belong to this connection, so what any other program changes counts as damage.
void noteChangedRows(sql::Connection& database)
{
    database.run("PRAGMA temp_store = MEMORY");
    database.run("CREATE TEMP TABLE changed_rows (content, checksum, id, table_name)");
    for (const CheckedTable& table : checkedTables) {
        database.run(QString("CREATE TEMP TRIGGER added_to_%1 AFTER INSERT ON main.%1 BEGIN "
                             "INSERT INTO changed_rows VALUES (NULL, NULL, NEW.id, '%1'); END")
                         .arg(table.name));
        database.run(QString("CREATE TEMP TRIGGER changed_in_%1 AFTER UPDATE OF %2 ON main.%1 BEGIN "
                             "INSERT INTO changed_rows VALUES (%3, OLD.checksum, NEW.id, '%1'); END")
                         .arg(table.name, table.columns, table.content("OLD")));
    }
}

void updateChecksums(sql::Connection& database)
{
    for (const CheckedTable& table : checkedTables) {
        QSqlQuery before = database.run("SELECT * FROM changed_rows WHERE table_name = ?", {table.name});
        while (sql::nextRow(before)) {
            if (const bool isNew = before.isNull(0); isNew || RowState::of(before).isWhole())
                acceptAsWhole(database, {table.table, before.value(2)});
        }
    }
}

void addMissingChecksums(sql::Connection& database)
{
    for (const CheckedTable& table : checkedTables) {
        std::vector<QVariantList> checksums;
        for (QSqlQuery row = database.run(table.select("checksum IS NULL")); sql::nextRow(row);)
            checksums.push_back({RowState::of(row).rightChecksum(), row.value(2)});
        const QString update = QString("UPDATE %1 SET checksum = ? WHERE id = ?").arg(table.name);
        for (const QVariantList& checksumAndId : checksums)
            database.run(update, checksumAndId);
    }
}

bool isDamagedRow(sql::Connection& database, const CheckedRow& row)
{
    const std::optional<RowState> state = stateOfRow(database, row);
    return state && !state->isWhole();
}

void acceptAsWhole(sql::Connection& database, const CheckedRow& row)
{
    if (const std::optional<RowState> state = stateOfRow(database, row)) {
        database.run(QString("UPDATE %1 SET checksum = ? WHERE id = ?").arg(tableOfRow(row).name),
                     {state->rightChecksum(), row.id});
    }
}

CheckedRows findDamagedRows(sql::Connection& database)
{
    CheckedRows damaged;
    for (const CheckedTable& table : checkedTables) {
        for (QSqlQuery row = database.run(table.select(table.inUse)); sql::nextRow(row);) {
            if (!RowState::of(row).isWhole())
                damaged.push_back({table.table, row.value(2)});
        }
    }
    return damaged;
}

CheckedRows mendRowsFromBackups(sql::Connection& database, CheckedRows damaged, const QStringList& backups)
{
    std::erase_if(damaged, [&](const CheckedRow& row) { return mendRow(database, row, backups); });
    return damaged;
}

} // namespace quarters
