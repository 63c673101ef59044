#include "app/features/leaderboard/Standings.h"

#include "app/store/scores/ResultTexts.h"
#include "editor/shared/text/Translated.h"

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

/// By wins less losses, as in the plot; then by wins.
std::vector<Podium::Leader> bestDuellists(const Standings& standings)
{
    std::vector<Tally> tallies(standings.names.size());
    for (const DuelRecord& record : standings.records) {
        Tally& tally = tallies[standings.indexOf(record.player)];
        tally.wins += record.tally.wins;
        tally.losses += record.tally.losses;
    }
    std::vector<int> order = indicesUpTo(tallies.size());
    const auto merit = [&](int player) {
        return std::pair(tallies[player].wins - tallies[player].losses, tallies[player].wins);
    };
    std::ranges::stable_sort(order, std::greater(), merit);
    std::vector<Podium::Leader> leaders;
    int ahead = 0;
    for (const int player : order) {
        if (const Tally& tally = tallies[player]; tally.wins > 0 && leaders.size() < podiumSteps) {
            const bool isTied = !leaders.empty() && merit(player) == merit(ahead);
            ahead = player;
            leaders.push_back({standings.names[player],
                               translated(plural("Scores", "%n win(s)").count(tally.wins)),
                               translated(plural("Scores", "%n defeat(s)").count(tally.losses)),
                               isTied ? leaders.back().place : static_cast<int>(leaders.size()) + 1});
        }
    }
    return leaders;
}

std::vector<Podium::Leader> bestFinishedGames(const Standings& standings)
{
    std::vector<Podium::Leader> leaders;
    for (const Entry& entry : standings.entries) {
        if (entry.isFinished() && leaders.size() < podiumSteps) {
            leaders.push_back({entry.player.shownName(*standings.definition),
                               translated(resultText(entry, standings.ranking)),
                               {},
                               static_cast<int>(leaders.size()) + 1});
        }
    }
    return leaders;
}

} // namespace

Standings::Standings(const GameDefinition& game, Ranking kind, Entries ranked, bool isWhole, int teamCount)
    : definition(&game)
    , ranking(kind)
    , teams(teamCount)
    , entries(std::move(ranked))
    , records(kind == Ranking::Duel && isWhole ? recordsOf(entries) : std::vector<DuelRecord>())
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

    leaders = ranking == Ranking::Duel ? bestDuellists(*this) : bestFinishedGames(*this);
}

} // namespace quarters
