#include "app/store/scores/DamageReport.h"

#include "editor/shared/text/Translated.h"

#include <QDateTime>

#include <algorithm>
#include <span>

namespace quarters {

namespace {

constexpr auto selectEntryToName = "SELECT game, name, score, played_at FROM entries "
                                   "LEFT JOIN rule_sets ON rule_sets.id = rule_set WHERE ";

QSqlQuery gameWithDamage(sql::Connection& database, const DamagedReplay& replay)
{
    return database.run(selectEntryToName + QString("replay = (SELECT id FROM replays WHERE identity = ?)"),
                        {replay.key});
}

QSqlQuery gameWithDamage(sql::Connection& database, const CheckedRow& row)
{
    if (row.table == CheckedRow::Table::KeptGames)
        return database.run("SELECT game, '', '', kept_at / 1000 FROM kept_games WHERE id = ?", {row.id});
    const QString column = row.table == CheckedRow::Table::Entries ? "entries.id" : "rule_set";
    return database.run(selectEntryToName + column + " = ?", {row.id});
}

/// The verdict, and a line for each of the first few games.
template <typename Damaged>
Text withGamesNamed(const Text& verdict, sql::Connection& database, const std::vector<Damaged>& damaged)
{
    constexpr std::size_t mostNamed = 3;
    QStringList lines;
    for (const Damaged& one : std::span(damaged).first(std::min(damaged.size(), mostNamed))) {
        QSqlQuery game = gameWithDamage(database, one);
        if (!sql::nextRow(game))
            continue;
        QStringList words{
            game.value(0).toString(), game.value(1).toString(), game.value(2).toString(),
            QDateTime::fromSecsSinceEpoch(game.value(3).toLongLong()).toString("yyyy-MM-dd HH:mm")};
        words.removeAll("");
        lines.push_back('\n' + words.join(", "));
    }
    return Text::literal("%1%2")
        .arg(verdict.count(static_cast<int>(damaged.size())))
        .arg(literal(lines.join("")));
}

} // namespace

Text describeDamage(sql::Connection& database, const DamagedReplays& replays, const CheckedRows& rows)
{
    const Text ofReplays = withGamesNamed(plural("Scores",
                                                 "%n stored replay(s) cannot be played because of damage. "
                                                 "Import a whole copy, or delete the entry."),
                                          database, replays);
    const Text ofRows = withGamesNamed(plural("Scores",
                                              "%n stored result(s) may be wrong because of damage. Import "
                                              "the replay again, continue the game, or delete the entry."),
                                       database, rows);
    if (replays.empty())
        return rows.empty() ? Text() : ofRows;
    return rows.empty() ? ofReplays : Text::literal("%1\n%2").arg(ofReplays).arg(ofRows);
}

} // namespace quarters
