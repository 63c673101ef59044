#include "app/store/scores/EntryRows.h"

namespace quarters {

namespace {

std::vector<SeatAtBreak> seatsAtBreakOf(sql::Connection& database, qint64 entry)
{
    std::vector<SeatAtBreak> seats;
    QSqlQuery row = database.run("SELECT name, computer, seat, score, broken_off FROM entries "
                                 "WHERE replay = (SELECT replay FROM entries WHERE id = ?) ORDER BY seat",
                                 {entry});
    while (sql::nextRow(row)) {
        seats.push_back({{row.value(0).toString(), row.value(1).toString(), row.value(2).toInt()},
                         row.value(3).toLongLong(),
                         row.value(4).toInt() == static_cast<int>(BreakMark::SeatWasLost)});
    }
    return seats;
}

} // namespace

QString selectEntries(const char* rest)
{
    return QString("SELECT entries.id, seat, name, computer, opponent_name, opponent_computer, score, level, "
                   "ticks, outcome, played_at, opponent_seat, place, seats, entries.id IN undated, owner, "
                   "broken_off, moves, hinted ")
        + rest;
}

Entry entryFrom(sql::Connection& database, const QSqlQuery& row)
{
    Entry entry{.id = row.value(0).toLongLong(),
                .player = {row.value(2).toString(), row.value(3).toString(), row.value(1).toInt()},
                .opponent = {row.value(4).toString(), row.value(5).toString(), row.value(11).toInt()},
                .score = row.value(6).toLongLong(),
                .level = row.value(7).toInt(),
                .ticks = row.value(8).toLongLong(),
                .outcome = static_cast<Outcome>(row.value(9).toUInt() % 4),
                .playedAt = row.value(10).toLongLong(),
                .place = row.value(12).toInt(),
                .seats = row.value(13).toInt(),
                .isUndated = row.value(14).toBool(),
                .owner = row.value(15).toString(),
                .moves = row.value(17).toLongLong(),
                .isHinted = row.value(18).toBool()};
    if (row.value(16).toBool())
        entry.seatsAtBreak = seatsAtBreakOf(database, entry.id);
    return entry;
}

qint64 meritOf(const Entry& entry, Ranking ranking, qint64 replayId)
{
    if (ranking == Ranking::Duel)
        return replayId;
    constexpr qint64 aboveAnyScore = qint64{1} << 60;
    if (countsOnlyWins(ranking) && !entry.isFinished())
        return -aboveAnyScore;
    const qint64 base = entry.isHinted ? -aboveAnyScore / 2 : 0;
    if (ranking == Ranking::GoalFirst && entry.outcome == Outcome::Won)
        return base + aboveAnyScore + entry.score;
    if (ranking == Ranking::FewestMoves)
        return base - entry.moves;
    return base + (ranking == Ranking::FastestWin ? -entry.ticks : entry.score);
}

QVariant ruleSetId(sql::Connection& database, const TableKey& table)
{
    return database.value("SELECT id FROM rule_sets WHERE game = ? AND fingerprint = ?",
                          {table.game.c_str(), table.fingerprint.c_str()});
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
                                               "entries LEFT JOIN rule_sets ON rule_sets.id = rule_set "
                                               "WHERE entries.id = ?"),
                                 {entry});
    if (!sql::nextRow(row))
        return std::nullopt;
    Placing placing{.table = {row.value("game").toString().toStdString(),
                              row.value("fingerprint").toString().toStdString(),
                              static_cast<Category>(row.value("company").toUInt() % 4)},
                    .entry = entryFrom(database, row)};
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
        placing.nextBetter = entryFrom(database, better);
    if (!row.isNull("opponent_seat"))
        placing.record = recordOf(database, placing.table, placing.entry.player, placing.entry.opponent);
    return placing;
}

} // namespace quarters
