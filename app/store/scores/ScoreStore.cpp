#include "app/store/scores/ScoreStore.h"

#include "app/formats/ReplayFormat.h"
#include "app/formats/RulesJson.h"

#include <QDateTime>

#include <algorithm>

namespace quarters {

namespace {

QString selectEntries(const char* rest)
{
    return QString("SELECT entries.id, seat, name, computer, opponent_name, opponent_computer, score, level, "
                   "ticks, outcome, played_at, opponent_seat, place, seats, entries.id IN undated ")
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
            .seats = row.value(13).toInt(),
            .isUndated = row.value(14).toBool()};
}

/// A number that is higher for a better result, so that one index ranks every kind of table.
qint64 meritOf(const Entry& entry, Ranking ranking, qint64 replayId)
{
    if (ranking == Ranking::Duel)
        return replayId;
    constexpr qint64 aboveAnyScore = qint64{1} << 60;
    if (ranking == Ranking::GoalFirst && entry.outcome == Outcome::Won)
        return aboveAnyScore + entry.score;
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
        "SELECT count(*), sum(is_ahead), sum(is_finished), sum(is_ahead AND is_finished) FROM "
        "(SELECT merit > ? OR (merit = ? AND id <= ?) AS is_ahead, outcome != 0 AS is_finished "
        "FROM entries WHERE rule_set = ? AND company = ?)",
        {row.value("merit"), row.value("merit"), entry, row.value("rule_set"), row.value("company")});
    sql::nextRow(counts);
    placing.tableSize = counts.value(0).toInt();
    placing.entry.rank = counts.value(1).toInt();
    placing.finishedGames = counts.value(2).toInt();
    placing.entry.standing = placing.entry.isFinished() ? counts.value(3).toInt() : 0;
    QSqlQuery better = database.run(selectEntries("FROM entries WHERE rule_set = ? AND company = ? AND merit "
                                                  "> ? AND outcome != 0 ORDER BY merit LIMIT 1"),
                                    {row.value("rule_set"), row.value("company"), row.value("merit")});
    if (sql::nextRow(better))
        placing.nextBetter = entryFrom(better);
    if (!row.isNull("opponent_seat"))
        placing.record = recordOf(database, placing.table, placing.entry.player, placing.entry.opponent);
    return placing;
}

/// Whether the file holds the same play. Its names and its origin may differ.
bool isReplayOf(const PlayedGame& game, const std::string& file)
try {
    return isIntactReplay(file)
        && PlayedGame{readReplay(file, {game.replay.plan.setup.game})}.identity() == game.identity();
} catch (const Refusal&) {
    return false;
}

struct StoredReplay {
    QVariant id;
    bool wasMended = false;
};

StoredReplay storeReplay(sql::Connection& database, const PlayedGame& game)
{
    const QByteArray identity = game.identity();
    const QVariant id = database.value("SELECT id FROM replays WHERE identity = ?", {identity});
    if (!id.isValid()) {
        return {database.run("INSERT INTO replays (identity, file) VALUES (?, ?)", {identity, game.file()})
                    .lastInsertId()};
    }
    if (isReplayOf(game,
                   database.value("SELECT file FROM replays WHERE id = ?", {id}).toByteArray().toStdString()))
        return {id};
    const QByteArray whole = game.file();
    if (!whole.isEmpty())
        database.run("UPDATE replays SET file = ? WHERE id = ?", {whole, id});
    return {id, !whole.isEmpty()};
}

bool areRulesOf(const Setup& setup, const std::string& json)
try {
    return rulesFromJson(setup.game->rules, parseJson(json)) == setup.rules;
} catch (const Refusal&) {
    return false;
}

/// Corrects the entry and its rule set from a game whose replay is checked. Tells whether anything changed.
bool mendEntry(sql::Connection& database, const Entry& stored, const PlayedGame& game)
{
    const Setup& setup = game.replay.plan.setup;
    const Ranking ranking = setup.format().ranking;
    const QVariant ruleSet = ruleSetId(database, TableKey::of(game.replay.plan));
    const QVariant rules = database.value("SELECT rules FROM rule_sets WHERE id = ? AND ranking = ?",
                                          {ruleSet, static_cast<int>(ranking)});
    const bool mendsRules = !areRulesOf(setup, rules.toString().toStdString());
    if (mendsRules) {
        database.run("UPDATE rule_sets SET rules = ?, ranking = ? WHERE id = ?",
                     {compactJson(rulesToJson(setup.game->rules, setup.rules)).c_str(),
                      static_cast<int>(ranking), ruleSet});
    }
    const Entries results = game.results();
    const auto result = std::ranges::find(results, stored.player.seat,
                                          [](const Entry& entry) { return entry.player.seat; });
    const qint64 replay = database.value("SELECT replay FROM entries WHERE id = ?", {stored.id}).toLongLong();
    const QVariantList values{qint64{result->score}, result->level, qint64{result->ticks},
                              meritOf(*result, ranking, replay)};
    const QSqlQuery update = database.run("UPDATE entries SET (score, level, ticks, merit) = (?, ?, ?, ?) "
                                          "WHERE (score, level, ticks, merit) != (?, ?, ?, ?) AND id = ?",
                                          values + values + QVariantList{stored.id});
    return update.numRowsAffected() > 0 || mendsRules;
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
    const auto [replay, wasMended] = storeReplay(database, game);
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
    for (const auto& [id, isNew] : entered) { // Ranks are final only once every seat is entered.
        Placing& placing = placings.emplace_back(placingOf(database, id).value());
        placing.isNew = isNew;
        placing.mendedReplay = wasMended;
    }
    return placings;
}

Placings ScoreStore::enterImported(const PlayedGame& game, std::optional<qint64> playedAt)
{
    Placings placings;
    if (game.results().empty())
        return placings;
    m_file.write([&](sql::Connection& database) {
        placings = enter(database, game, playedAt.value_or(QDateTime::currentSecsSinceEpoch()));
        bool wasMended = false;
        for (const Placing& placing : placings)
            wasMended = mendEntry(database, placing.entry, game) || wasMended;
        for (Placing& placing : placings) {
            Entry& entry = placing.entry;
            placing.mendedEntry = wasMended;
            if (wasMended)
                entry = placingOf(database, entry.id).value().entry;
            if (placing.isNew && !playedAt) {
                database.run("INSERT INTO undated VALUES (?)", {entry.id});
                entry.isUndated = true;
            } else if (entry.isUndated && playedAt) { // This copy has the date that the first lacked.
                database.run("UPDATE entries SET played_at = ? WHERE id = ?", {*playedAt, entry.id});
                database.run("DELETE FROM undated WHERE entry = ?", {entry.id});
                entry.playedAt = *playedAt;
                entry.isUndated = false;
            }
        }
    });
    return placings;
}

std::vector<ScoreTable> ScoreStore::tables(const std::string& game)
{
    std::vector<ScoreTable> tables;
    m_file.read([&](sql::Connection& database) {
        tables.clear();
        QSqlQuery row = database.run(
            "SELECT fingerprint, company, preset, rules, ranking, size FROM rule_sets JOIN "
            "(SELECT rule_set, company, count(*) AS size FROM entries "
            " WHERE rule_set IN (SELECT id FROM rule_sets WHERE game = ?) GROUP BY rule_set, company) "
            "ON id = rule_set ORDER BY id, company",
            {game.c_str()});
        while (sql::nextRow(row)) {
            tables.push_back({.key = {game, row.value(0).toString().toStdString(),
                                      static_cast<Category>(row.value(1).toUInt() % 4)},
                              .presetName = row.value(2).toString(),
                              .rulesJson = row.value(3).toString().toStdString(),
                              .ranking = static_cast<Ranking>(row.value(4).toUInt() % 4),
                              .size = row.value(5).toInt()});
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
        for (int finished = 0; sql::nextRow(row);) {
            Entry& entry = entries.emplace_back(entryFrom(row));
            entry.rank = static_cast<int>(entries.size());
            entry.standing = entry.isFinished() ? ++finished : 0;
        }
    });
    return entries;
}

std::optional<Entry> ScoreStore::best(const TableKey& table)
{
    std::optional<Entry> found;
    m_file.read([&](sql::Connection& database) {
        QSqlQuery row = database.run(selectEntries("FROM entries WHERE rule_set = ? AND company = ? "
                                                   "AND outcome != 0 ORDER BY merit DESC, id LIMIT 1"),
                                     {ruleSetId(database, table), static_cast<int>(table.category)});
        found = sql::nextRow(row) ? std::optional(entryFrom(row)) : std::nullopt;
    });
    return found;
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

SeatNames ScoreStore::namesBeside(qint64 entry)
{
    SeatNames names;
    m_file.read([&](sql::Connection& database) {
        QSqlQuery row = database.run(
            "SELECT seat, name FROM entries WHERE replay = (SELECT replay FROM entries WHERE id = ?)",
            {entry});
        while (sql::nextRow(row))
            names[std::clamp(row.value(0).toInt(), 0, maxSeats - 1)] = row.value(1).toString();
    });
    return names;
}

std::string ScoreStore::replayFile(qint64 entry)
{
    const auto stored = [&] {
        QVariant file;
        m_file.read([&](sql::Connection& database) {
            file = database.value(
                "SELECT file FROM entries JOIN replays ON replays.id = replay WHERE entries.id = ?", {entry});
        });
        if (!file.isValid())
            refuseDeleted();
        return file.toByteArray().toStdString();
    };
    if (std::string file = stored(); isIntactReplay(file))
        return file;
    m_file.verify();
    std::string file = stored();
    if (isIntactReplay(file))
        return file;
    throw Refusal(file.empty()
                      ? phrase("Scores", "That game was too long for a replay.")
                      : phrase("Scores", "The stored replay is damaged. Importing a whole copy mends it."));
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
        database.run("DELETE FROM undated WHERE entry NOT IN (SELECT id FROM entries)");
        database.run(
            "DELETE FROM replays WHERE id = ? AND NOT EXISTS (SELECT 1 FROM entries WHERE replay = ?)",
            {replay, replay});
    });
}

} // namespace quarters
