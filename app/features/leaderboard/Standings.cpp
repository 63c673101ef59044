#include "app/features/leaderboard/Standings.h"

#include "app/store/scores/ResultTexts.h"
#include "editor/text/Translated.h"

#include <QCollator>

#include <algorithm>
#include <numeric>
#include <span>

namespace quarters {

namespace {

constexpr std::size_t podiumSteps = 3;

std::vector<int> indicesUpTo(std::size_t count)
{
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

std::vector<Standings::Leader> mostWins(const Standings& standings)
{
    std::vector<int> wins(standings.names.size());
    for (const Record& record : standings.records)
        wins[standings.indexOf(record.player)] += record.tally.wins;
    std::vector<int> order = indicesUpTo(wins.size());
    std::ranges::stable_sort(order, std::greater(), [&](int player) { return wins[player]; });
    std::vector<Standings::Leader> leaders;
    for (const int player : order) {
        if (wins[player] > 0 && leaders.size() < podiumSteps)
            leaders.push_back(
                {standings.names[player], translated(plural("Scores", "%n win(s)").count(wins[player]))});
    }
    return leaders;
}

} // namespace

Standings::Standings(const GameDefinition& game, Ranking kind, Entries ranked, bool isWhole)
    : definition(&game)
    , ranking(kind)
    , entries(std::move(ranked))
    , records(kind == Ranking::Duel && isWhole ? recordsOf(entries) : std::vector<Record>())
    , oldestFirst(indicesUpTo(entries.size()))
{
    for (const Entry& entry : entries)
        nameIndex.insert(entry.player.shownName(game), 0);
    players = nameIndex.keys();
    const auto duels = std::span(entries).first(ranking == Ranking::Duel ? entries.size() : 0);
    for (const Entry& duel : duels)
        nameIndex.insert(duel.opponent.shownName(game), 0);
    names = nameIndex.keys();
    std::ranges::sort(names, QCollator());
    for (int index = 0; index < names.size(); ++index)
        nameIndex[names[index]] = index;
    std::ranges::sort(players, {}, [this](const QString& name) { return nameIndex.value(name); });

    playerOf.reserve(entries.size());
    for (const Entry& entry : entries)
        playerOf.push_back(indexOf(entry.player));
    for (const Entry& duel : duels)
        opponentOf.push_back(indexOf(duel.opponent));
    std::ranges::sort(oldestFirst, {},
                      [this](int index) { return std::pair(entries[index].playedAt, entries[index].id); });

    if (ranking == Ranking::Duel)
        leaders = mostWins(*this);
    for (std::size_t place = 0; ranking != Ranking::Duel && place < std::min(entries.size(), podiumSteps);
         ++place)
        leaders.push_back({names[playerOf[place]], translated(resultText(entries[place], ranking))});
}

} // namespace quarters
