#include "app/store/scores/ScoreStore.h"

#include "app/formats/RulesJson.h"

#include <QDateTime>

namespace quarters {

namespace {

QString selectEntries(const char* rest)
{
    return QString("SELECT entries.id, seat, name, computer, opponent_name, opponent_computer, score, level, "
                   "ticks, outcome, played_at, opponent_seat, place, seats ")
        + rest;
}

/// Reads a row that starts with the columns of selectEntries().
Entry entryFrom(const QSqlQuery& row)
{
    return {.id = row.value(0).toLongLong(),
            .player = {row.value(2).toString(), row.value(3).toString(), row.value(1).toInt()},
            .opponent = {row.value(4).toString(), row.value(5).toString(), row.value(11).toInt()},
            .score = row.value(6).toLongLong(),
            .level = row.value(7).toInt(),
            .ticks = row.value(8).toLongLong(),
            .outcome = static_cast<Outcome>(row.value(9).toUInt() % 4),
            .playedAt = row.value(10).toLongLong(),
            .place = row.value(12).toInt(),
            .seats = row.value(13).toInt()};
}

/// The more the better, so that one index ranks every kind of table.
qint64 meritOf(const Entry& entry, Ranking ranking, qint64 replayId)
{
    if (ranking == Ranking::Duel)
        return replayId;
    return ranking == Ranking::FastestWin ? -entry.ticks : entry.score;
}

QVariant ruleSetId(sql::Connection& database, const TableKey& table)
{
    return database.value("SELECT id FROM rule_sets WHERE game = ? AND fingerprint = ?",
                          {table.game.c_str(), table.fingerprint.c_str()});
}

QVariant addRuleSet(sql::Connection& database, const MatchPlan& plan)
{
    const TableKey table = TableKey::of(plan);
    database.run("INSERT INTO rule_sets (game, fingerprint, preset, rules, ranking) "
                 "VALUES (?, ?, ?, ?, ?) ON CONFLICT (game, fingerprint) "
                 "DO UPDATE SET preset = excluded.preset WHERE preset = ''",
                 {table.game.c_str(), table.fingerprint.c_str(),
                  tidyName(QString::fromStdString(plan.presetName)),
                  compactJson(rulesToJson(plan.setup.game->rules, plan.setup.rules)).c_str(),
                  static_cast<int>(plan.setup.format().ranking)});
    return ruleSetId(database, table);
}

Tally recordOf(sql::Connection& database, const TableKey& table, const Entrant& player,
               const Entrant& opponent)
{
    const auto seatOrAny = [](const Entrant& entrant) { return entrant.isNameless() ? entrant.seat : -1; };
    QSqlQuery row = database.run(
        "SELECT outcome, count(*) FROM entries WHERE rule_set = ? AND company = ? "
        "AND name = ? AND computer = ? AND ? IN (seat, -1) "
        "AND opponent_name = ? AND opponent_computer = ? AND ? IN (opponent_seat, -1) GROUP BY outcome",
        {ruleSetId(database, table), static_cast<int>(table.category), player.name, player.computer,
         seatOrAny(player), opponent.name, opponent.computer, seatOrAny(opponent)});
    Tally tally;
    while (sql::nextRow(row))
        tally.add(static_cast<Outcome>(row.value(0).toInt()), row.value(1).toInt());
    return tally;
}

std::optional<Placing> placingOf(sql::Connection& database, qint64 entry)
{
    QSqlQuery row = database.run(selectEntries(", game, fingerprint, company, rule_set, merit FROM "
                                               "entries JOIN rule_sets ON rule_sets.id = rule_set "
                                               "WHERE entries.id = ?"),
                                 {entry});
    if (!sql::nextRow(row))
        return std::nullopt;
    Placing placing{.table = {row.value("game").toString().toStdString(),
                              row.value("fingerprint").toString().toStdString(),
                              static_cast<Category>(row.value("company").toUInt() % 4)},
                    .entry = entryFrom(row)};
    QSqlQuery counts = database.run(
        "SELECT count(*), sum(merit > ? OR (merit = ? AND id <= ?)) FROM entries "
        "WHERE rule_set = ? AND company = ?",
        {row.value("merit"), row.value("merit"), entry, row.value("rule_set"), row.value("company")});
    sql::nextRow(counts);
    placing.tableSize = counts.value(0).toInt();
    placing.entry.rank = counts.value(1).toInt();
    if (!row.isNull("opponent_seat"))
        placing.record = recordOf(database, placing.table, placing.entry.player, placing.entry.opponent);
    return placing;
}

[[noreturn]] void refuseDeleted()
{
    throw Refusal(phrase("Scores", "That entry has been deleted."));
}

} // namespace

ScoreStore::ScoreStore(GameList games, const QString& folder, ScoreFile::Listener onRecovery)
    : m_games(std::move(games))
    , m_file(folder, std::move(onRecovery))
{
}

Placings ScoreStore::enter(const PlayedGame& game)
{
    Placings placings;
    if (!game.results().empty()) {
        m_file.write([&](sql::Connection& database) {
            placings = enter(database, game, QDateTime::currentSecsSinceEpoch());
        });
    }
    return placings;
}

Placings ScoreStore::enter(sql::Connection& database, const PlayedGame& game, qint64 playedAt)
{
    const Entries results = game.results();
    if (results.empty())
        return {};
    const MatchPlan& plan = game.replay.plan;
    const QByteArray identity = game.identity();
    QVariant replay = database.value("SELECT id FROM replays WHERE identity = ?", {identity});
    if (!replay.isValid()) {
        replay = database.run("INSERT INTO replays (identity, file) VALUES (?, ?)", {identity, game.file()})
                     .lastInsertId();
    }
    const QVariant ruleSet = addRuleSet(database, plan);

    const Ranking ranking = plan.setup.format().ranking;
    std::vector<std::pair<qint64, bool>> entered;
    for (const Entry& result : results) {
        const int seat = result.player.seat;
        QVariant id = database.value("SELECT id FROM entries WHERE replay = ? AND seat = ?", {replay, seat});
        const bool isNew = !id.isValid();
        if (isNew) {
            const QVariant opponentSeat = ranking == Ranking::Duel ? result.opponent.seat : QVariant();
            database.run(
                "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {ruleSet, static_cast<int>(categoryOf(plan, seat)),
                 meritOf(result, ranking, replay.toLongLong()), replay, seat, result.player.name,
                 result.player.computer, result.opponent.name, result.opponent.computer, qint64{result.score},
                 result.level, qint64{result.ticks}, static_cast<int>(result.outcome), playedAt, opponentSeat,
                 result.place, result.seats});
            id = database.value("SELECT last_insert_rowid()");
        }
        entered.emplace_back(id.toLongLong(), isNew);
    }
    Placings placings;
    for (const auto& [id, isNew] : entered) // Only now, since one seat may have overtaken another.
        placings.emplace_back(placingOf(database, id).value()).isNew = isNew;
    return placings;
}

std::vector<ScoreTable> ScoreStore::tables(const std::string& game)
{
    std::vector<ScoreTable> tables;
    m_file.read([&](sql::Connection& database) {
        tables.clear();
        QSqlQuery set = database.run(
            "SELECT id, fingerprint, preset, rules, ranking FROM rule_sets WHERE game = ? ORDER BY id",
            {game.c_str()});
        while (sql::nextRow(set)) {
            QSqlQuery company = database.run(
                "SELECT company, count(*) FROM entries WHERE rule_set = ? GROUP BY company", {set.value(0)});
            while (sql::nextRow(company)) {
                tables.push_back({.key = {game, set.value(1).toString().toStdString(),
                                          static_cast<Category>(company.value(0).toUInt() % 4)},
                                  .presetName = set.value(2).toString(),
                                  .rulesJson = set.value(3).toString().toStdString(),
                                  .ranking = static_cast<Ranking>(set.value(4).toUInt() % 3),
                                  .size = company.value(1).toInt()});
            }
        }
    });
    return tables;
}

Entries ScoreStore::entries(const TableKey& table, int limit)
{
    Entries entries;
    m_file.read([&](sql::Connection& database) {
        entries.clear();
        database.run("PRAGMA cache_size = -16000"); // Rank order jumps all over the file.
        QSqlQuery row = database.run(
            selectEntries("FROM entries WHERE rule_set = ? AND company = ? ORDER BY merit DESC, id LIMIT ?"),
            {ruleSetId(database, table), static_cast<int>(table.category), limit});
        while (sql::nextRow(row)) {
            entries.push_back(entryFrom(row));
            entries.back().rank = static_cast<int>(entries.size());
        }
    });
    return entries;
}

std::optional<Placing> ScoreStore::placing(qint64 entry)
{
    std::optional<Placing> found;
    m_file.read([&](sql::Connection& database) { found = placingOf(database, entry); });
    return found;
}

Tally ScoreStore::record(const TableKey& table, const Entrant& player, const Entrant& opponent)
{
    Tally tally;
    m_file.read([&](sql::Connection& database) { tally = recordOf(database, table, player, opponent); });
    return tally;
}

std::string ScoreStore::replayFile(qint64 entry)
{
    QVariant file;
    m_file.read([&](sql::Connection& database) {
        file = database.value(
            "SELECT file FROM entries JOIN replays ON replays.id = replay WHERE entries.id = ?", {entry});
    });
    if (!file.isValid())
        refuseDeleted();
    if (file.toByteArray().isEmpty())
        throw Refusal(phrase("Scores", "That game was too long for a replay."));
    return file.toByteArray().toStdString();
}

void ScoreStore::rename(qint64 entry, const QString& name)
{
    const QString tidy = tidyName(name);
    m_file.write([&](sql::Connection& database) {
        if (database.run("UPDATE entries SET name = ? WHERE id = ?", {tidy, entry}).numRowsAffected() == 0)
            refuseDeleted();
        database.run("UPDATE entries SET opponent_name = ? "
                     "WHERE (replay, opponent_seat) = (SELECT replay, seat FROM entries WHERE id = ?)",
                     {tidy, entry});
    });
}

void ScoreStore::remove(qint64 entry)
{
    m_file.write([&](sql::Connection& database) {
        const QVariant replay = database.value("SELECT replay FROM entries WHERE id = ?", {entry});
        database.run("DELETE FROM entries WHERE replay = ? AND (id = ? OR opponent_seat NOT NULL)",
                     {replay, entry});
        database.run(
            "DELETE FROM replays WHERE id = ? AND NOT EXISTS (SELECT 1 FROM entries WHERE replay = ?)",
            {replay, replay});
    });
}

} // namespace quarters
