#include "app/cli/Commands.h"
#include "app/cli/UserScores.h"
#include "app/store/scores/Csv.h"
#include "app/store/scores/ResultTexts.h"
#include "editor/shared/text/Translated.h"

#include <QDateTime>

namespace quarters::cli {

namespace {

/// The last column, with what is to be said of the entry.
QString dateAndNotes(const Entry& entry, const GameDefinition& game)
{
    const QString note = entry.isBrokenOff() ? breakOffText(entry, game) : "unfinished";
    return QDateTime::fromSecsSinceEpoch(entry.playedAt).toString(u"yyyy-MM-dd HH:mm")
        + (entry.isUndated ? " (imported)" : "") + (entry.isFinished() ? QString() : "  " + note);
}

void printRanking(const GameDefinition& game, const Entries& entries, Ranking ranking)
{
    std::vector<QStringList> rows{{"Rank", "Name", "Score", "Level", "Time", "Date"}};
    for (const Entry& entry : entries) {
        rows.push_back({QString::number(entry.rank), entry.player.shownName(game),
                        QString::number(entry.score), QString::number(entry.level),
                        translated(Text::duration(entry.ticks, 2)), dateAndNotes(entry, game)});
        if (ranking == Ranking::GoalFirst && entry.outcome == Outcome::Won)
            rows.back().back() += "  won";
        if (ranking == Ranking::FewestMoves)
            rows.back().back() += "  " + translated(resultText(entry, ranking));
    }
    printColumns(rows);
}

void printDuels(const GameDefinition& game, const Entries& entries)
{
    std::vector<QStringList> rows{{"Name", "Opponent", "Wins", "Draws", "Losses"}};
    for (const auto& [player, opponent, tally, lastPlayedAt] : recordsOf(entries)) {
        rows.push_back({player.shownName(game), opponent.shownName(game), QString::number(tally.wins),
                        QString::number(tally.draws), QString::number(tally.losses)});
    }
    printColumns(rows);
    printLine("");
    rows = {{"Name", "Opponent", "Result", "Time", "Date"}};
    for (const Entry& entry : entries) {
        rows.push_back({entry.player.shownName(game), entry.opponent.shownName(game), entry.outcomeWord(),
                        translated(Text::duration(entry.ticks, 2)), dateAndNotes(entry, game)});
    }
    printColumns(rows);
}

void printTables(ScoreStore& store, const GameList& games)
{
    bool isFirst = true;
    for (const GameDefinition* game : games) {
        for (const ScoreTable& table : store.tables(game->id)) {
            if (!std::exchange(isFirst, false))
                printLine("");
            printLine(game->title.english() + ": " + table.shownName().toStdString() + " ("
                      + categoryKey(table.key.category).toStdString() + ", rules " + table.key.fingerprint
                      + ')');
            if (table.ranking == Ranking::Duel)
                printDuels(*game, store.entries(table.key));
            else
                printRanking(*game, store.entries(table.key), table.ranking);
        }
    }
    if (isFirst)
        printNote("No scores yet.");
}

void runScores(const Invocation& invocation)
{
    const GameList games = invocation.gameOrAll(0);
    ScoreStore store = userScores(invocation);
    store.file().verify();
    if (invocation.has("csv"))
        printLine(csvLines(store, games).join('\n').toStdString());
    else
        printTables(store, games);
}

} // namespace

Command scoresCommand()
{
    return {"scores",
            {"[GAME]"},
            "List every entry of the leaderboard.",
            {{"csv", nullptr, "Print CSV with a header row."}},
            runScores};
}

} // namespace quarters::cli
