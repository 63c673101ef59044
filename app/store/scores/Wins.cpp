#include "app/store/scores/Wins.h"

#include <algorithm>

namespace quarters {

namespace {

std::optional<EnteredWin> firstOf(const std::vector<EnteredWin>& wins)
{
    return wins.empty() ? std::nullopt : std::optional(wins.front());
}

} // namespace

Wins Wins::read(ScoreStore& store)
{
    Wins wins;
    store.file().read([&](sql::Connection& database) {
        wins = {};
        // Each win comes with a row for each of its rivals that has an entry, as all in a duel have.
        QSqlQuery row = database.run(
            "SELECT own.id, own.score, own.ticks, game, fingerprint, own.company, own.name, own.played_at, "
            "ranking, rival.computer, rival.score FROM entries AS own JOIN rule_sets ON rule_sets.id = "
            "own.rule_set "
            "LEFT JOIN entries AS rival ON rival.replay = own.replay AND rival.seat != 0 "
            "WHERE own.outcome = ? AND own.seat = 0 AND own.computer = '' ORDER BY own.id, rival.seat",
            {static_cast<int>(Outcome::Won)});
        for (EnteredWin* last = nullptr; sql::nextRow(row);) {
            if (last == nullptr || last->entry != row.value(0).toLongLong()) {
                const LevelKey level{row.value(3).toString().toStdString(),
                                     row.value(4).toString().toStdString()};
                const EnteredWin win{.entry = row.value(0).toLongLong(),
                                     .win = {row.value(1).toLongLong(), row.value(2).toLongLong()},
                                     .level = level,
                                     .category = static_cast<Category>(row.value(5).toUInt() % categoryCount),
                                     .name = row.value(6).toString(),
                                     .playedAt = row.value(7).toLongLong()};
                last = &wins.m_byFingerprint.emplace(level.fingerprint, win)->second;
            }
            if (!row.isNull(9))
                last->level.opponents.push_back(row.value(9).toString().toStdString());
            if (row.value(8).toInt() == static_cast<int>(Ranking::Duel))
                last->win.roundsLost += row.value(10).toLongLong();
        }
    });
    return wins;
}

std::vector<EnteredWin> Wins::all(const PackLevel& level) const
{
    std::vector<EnteredWin> found;
    for (auto [next, end] = m_byFingerprint.equal_range(level.key.fingerprint); next != end; ++next) {
        if (level.key.admits(next->second.level))
            found.push_back(next->second);
    }
    std::ranges::stable_sort(
        found, [&](const Win& a, const Win& b) { return isBetter(a, b, level.ranking); }, &EnteredWin::win);
    return found;
}

std::vector<EnteredWin> Wins::ranked(const PackLevel& level) const
{
    std::vector<EnteredWin> found = all(level);
    std::erase_if(found, [](const EnteredWin& win) { return win.category != Category::Ordinary; });
    return found;
}

std::optional<EnteredWin> Wins::best(const PackLevel& level) const
{
    return firstOf(ranked(level));
}

Medal Wins::medalOf(const PackLevel& level) const
{
    const std::optional<EnteredWin> own = best(level);
    return own ? medalFor(own->win, level.result, level.ranking) : Medal::None;
}

std::optional<EnteredWin> Wins::bestProof(const PackLevel& level) const
{
    return firstOf(all(level));
}

} // namespace quarters
