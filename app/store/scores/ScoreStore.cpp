#include "app/store/scores/ScoreStore.h"

#include "app/formats/ReplayFormat.h"
#include "app/formats/RulesJson.h"
#include "app/store/scores/EntryRows.h"
#include "app/store/scores/ImportRepair.h"
#include "app/store/scores/ReplayRepair.h"

#include <QDateTime>

#include <algorithm>

namespace quarters {

namespace {

constexpr unsigned rankings = static_cast<unsigned>(Ranking::FewestMoves) + 1;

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

/// Whether the file holds the same play. Its names and its origin may differ.
bool isReplayOf(const PlayedGame& game, const std::string& file)
try {
    return isIntactReplay(file)
        && PlayedGame{readReplay(file, {game.replay.plan.setup.game}, ReplayUse::Own)}.identity()
        == game.identity();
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
    database.run("UPDATE replays SET file = ? WHERE id = ?", {game.file(), id});
    return {id, true};
}

QString dayOfStart(const PlayedGame& game, qint64 endedAt)
{
    const QDateTime start = QDateTime::fromSecsSinceEpoch(endedAt - game.replay.ticks / ticksPerSecond);
    return (game.begunOn.isValid() ? game.begunOn : start.date()).toString(Qt::ISODate);
}

BreakMark breakMarkOf(const PlayedGame& game, int seat)
{
    if (!game.brokenOff)
        return BreakMark::None;
    return game.brokenOff->test(seat) ? BreakMark::SeatWasLost : BreakMark::BrokenOff;
}

/// Two windows of one computer can meet in a room. Each enters the other's seats as played elsewhere.
void claimOwnSeats(sql::Connection& database, const PlayedGame& game, Placings& placings)
{
    for (Placing& placing : placings) {
        if (Entry& entry = placing.entry; entry.owner == remoteOwner) {
            entry.owner = game.owners[entry.player.seat];
            database.run("UPDATE entries SET owner = ? WHERE id = ?", {entry.owner, entry.id});
        }
    }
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
            claimOwnSeats(database, game, placings);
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
            database.run("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                         "?, ?, ?, ?, ?, ?, NULL)",
                         {ruleSet,
                          static_cast<int>(categoryOf(plan, seat)),
                          meritOf(result, ranking, replay.toLongLong()),
                          replay,
                          seat,
                          result.player.name,
                          result.player.computer,
                          result.opponent.name,
                          result.opponent.computer,
                          qint64{result.score},
                          result.level,
                          qint64{result.ticks},
                          static_cast<int>(result.outcome),
                          playedAt,
                          opponentSeat,
                          result.place,
                          result.seats,
                          result.owner,
                          dayOfStart(game, playedAt),
                          static_cast<int>(breakMarkOf(game, seat)),
                          qint64{result.moves},
                          result.isHinted});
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
    PlayedGame dated = game;
    if (!playedAt)
        dated.begunOn = QDate::currentDate();
    m_file.write([&](sql::Connection& database) {
        placings = enter(database, dated, playedAt.value_or(QDateTime::currentSecsSinceEpoch()));
        bool wasMended = false;
        for (const Placing& placing : placings)
            wasMended = mendEntry(database, placing.entry, game) || wasMended;
        for (Placing& placing : placings) {
            Entry& entry = placing.entry;
            placing.mendedEntry = wasMended;
            if (wasMended) {
                const Placing mended = placingOf(database, entry.id).value();
                placing.table = mended.table;
                entry = mended.entry;
            }
            if (placing.isNew && !playedAt) {
                database.run("INSERT INTO undated VALUES (?)", {entry.id});
                entry.isUndated = true;
            } else if (entry.isUndated && playedAt) { // This copy has the date that the first lacked.
                database.run("UPDATE entries SET played_at = ?, begun_on = ? WHERE id = ?",
                             {*playedAt, dayOfStart(game, *playedAt), entry.id});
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
                              .ranking = static_cast<Ranking>(row.value(4).toUInt() % rankings),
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
            Entry& entry = entries.emplace_back(entryFrom(database, row));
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
        found = sql::nextRow(row) ? std::optional(entryFrom(database, row)) : std::nullopt;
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
    throw Refusal(file == neverStoredReplay
                      ? phrase("Scores", "That game was too long for a replay.")
                      : phrase("Scores", "The stored replay is damaged. Importing a whole copy mends it."));
}

void ScoreStore::reassign(qint64 entry, const Participant& person)
{
    const QString tidy = tidyName(person.name);
    m_file.write([&](sql::Connection& database) {
        if (database.run("UPDATE entries SET name = ?, owner = ? WHERE id = ?", {tidy, person.owner, entry})
                .numRowsAffected()
            == 0)
            refuseDeleted();
        database.run("UPDATE entries SET opponent_name = ? "
                     "WHERE (replay, opponent_seat) = (SELECT replay, seat FROM entries WHERE id = ?)",
                     {tidy, entry});
    });
}

void ScoreStore::renameProfile(const Participant& before, const QString& name)
{
    if (!QFileInfo::exists(m_file.path()))
        return;
    m_file.write([&](sql::Connection& database) {
        // Records go by name, so a guest's entries under the same name follow too.
        const QString theirs = "name = ? AND computer = '' AND (owner = ? OR owner = '' AND name != '')";
        const QVariantList values{name, before.name, before.owner};
        database.run("UPDATE entries SET opponent_name = ? WHERE (replay, opponent_seat) IN "
                     "(SELECT replay, seat FROM entries WHERE "
                         + theirs + ')',
                     values);
        database.run("UPDATE entries SET name = ? WHERE " + theirs, values);
        database.run(
            "UPDATE kept_games SET players = (SELECT json_group_array(json(iif("
            "json_extract(value, '$.name') = ? AND json_extract(value, '$.owner') = ?, "
            "json_set(value, '$.name', ?), value))) FROM json_each(players)) WHERE json_valid(players)",
            {before.name, before.owner, name});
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
