#include "app/store/scores/Wins.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace quarters {

namespace {

std::optional<EnteredWin> firstOf(const std::vector<EnteredWin>& wins)
{
    return wins.empty() ? std::nullopt : std::optional(wins.front());
}

Teams teamsFromJson(const QByteArray& list)
{
    NumberList numbers;
    for (const auto& number : QJsonDocument::fromJson(list).array())
        numbers.push_back(number.toInt());
    return Teams(numbers);
}

} // namespace

Wins Wins::read(ScoreStore& store, const OwnerId& profile)
{
    Wins wins = readAll(store);
    wins.keepOnly([&](const EnteredWin& win) { return win.owner == profile; });
    return wins;
}

void Wins::keepOnly(const std::function<bool(const EnteredWin&)>& isWanted)
{
    std::erase_if(m_byFingerprint, [&](const auto& item) { return !isWanted(item.second); });
}

Wins Wins::readAll(ScoreStore& store)
{
    Wins wins;
    store.file().read([&](sql::Connection& database) {
        wins = {};
        // Medals go by the first seat's score, which its crew or team shares. Each win comes with a row for
        // each later seat that has an entry, as all in a duel have.
        QSqlQuery row = database.run(
            "SELECT own.id, leader.score, own.ticks, game, fingerprint, own.company, own.name, own.begun_on, "
            "ranking, rival.computer, rival.score, own.owner, own.moves, own.hinted, rival.seat, "
            "iif(own.seats > 2 AND json_valid(rules), json_extract(rules, '$.teams'), NULL) "
            "FROM entries AS own JOIN rule_sets ON rule_sets.id = own.rule_set "
            "JOIN entries AS leader ON leader.replay = own.replay AND leader.seat = 0 "
            "LEFT JOIN entries AS rival ON rival.replay = own.replay AND rival.seat != 0 "
            "WHERE own.outcome = ? AND own.computer = '' AND leader.outcome = own.outcome "
            "AND leader.computer = '' ORDER BY own.id, rival.seat",
            {static_cast<int>(Outcome::Won)});
        for (EnteredWin* last = nullptr; sql::nextRow(row);) {
            if (last == nullptr || last->entry != row.value(0).toLongLong()) {
                const LevelKey level{row.value(3).toString().toStdString(),
                                     row.value(4).toString().toStdString()};
                const EnteredWin win{.entry = row.value(0).toLongLong(),
                                     .win = {row.value(1).toLongLong(), row.value(2).toLongLong(), 0,
                                             row.value(12).toLongLong(), row.value(13).toBool()},
                                     .level = level,
                                     .category = static_cast<Category>(row.value(5).toUInt() % categoryCount),
                                     .name = row.value(6).toString(),
                                     .owner = row.value(11).toString(),
                                     .day = QDate::fromString(row.value(7).toString(), Qt::ISODate)};
                last = &wins.m_byFingerprint.emplace(level.fingerprint, win)->second;
            }
            if (!row.isNull(9))
                last->level.opponents.push_back(row.value(9).toString().toStdString());
            // Each member of a team has all its rounds as their score.
            const int seat = std::clamp(row.value(14).toInt(), 0, maxSeats - 1);
            if (row.value(8).toInt() == static_cast<int>(Ranking::Duel)
                && teamsFromJson(row.value(15).toByteArray()).isFirstOfSide(seat))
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
    std::vector<EnteredWin> found = all(level);
    std::erase_if(found, [](const EnteredWin& win) {
        return win.win.isHinted || std::ranges::count(win.level.opponents, outsideKey) > 0;
    });
    return firstOf(found);
}

} // namespace quarters
