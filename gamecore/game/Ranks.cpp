#include "gamecore/game/Ranks.h"

#include <algorithm>

namespace quarters {

namespace {

Ranks ranksOfEach(const Status& status, const MatchFormat& format)
{
    const int seats = std::max(1, format.seats);
    if (!format.hasRivals())
        return ranksBy(seats, [](int /*seat*/) { return 0; });
    if (status.ranks != Ranks{})
        return ranksBy(seats, [&](int seat) { return status.ranks[seat]; });
    if (seats == 2 && status.isOver())
        return {status.outcome == Outcome::Lost ? 2 : 1, status.outcome == Outcome::Won ? 2 : 1};
    return ranksBy(seats, [&](int seat) { return -status.scores[seat]; });
}

} // namespace

Ranks ranksOf(const Status& status, const MatchFormat& format)
{
    return sharedInTeams(ranksOfEach(status, format), format.teams);
}

Ranks sharedInTeams(const Ranks& ranks, const Teams& teams)
{
    if (!teams.exist())
        return ranks;
    const int seats = maxSeats - static_cast<int>(std::ranges::count(ranks, 0));
    Ranks shared{};
    for (int seat = 0; seat < seats; ++seat) {
        int best = ranks[seat];
        for (int mate = 0; mate < seats; ++mate)
            best = teams.areTogether(seat, mate) ? std::min(best, ranks[mate]) : best;
        shared[seat]
            = 1 + teams.sidesAmong(seatsWhere(seats, [&](int other) { return ranks[other] < best; }));
    }
    return shared;
}

Outcome outcomeFor(int seat, const Ranks& ranks, const Teams& teams)
{
    if (ranks[seat] > 1)
        return Outcome::Lost;
    return soleLeader(ranks, teams) ? Outcome::Won : Outcome::Draw;
}

std::optional<int> soleLeader(const Ranks& ranks, const Teams& teams)
{
    return teams.soleSideAmong(seatsWhere(maxSeats, [&](int seat) { return ranks[seat] == 1; }));
}

Outcome outcomeFor(int seat, const Status& status, const MatchFormat& format)
{
    return status.isOver() && format.hasRivals() ? outcomeFor(seat, ranksOf(status, format), format.teams)
                                                 : status.outcome;
}

SeatSet winnersOf(const Status& status, const MatchFormat& format)
{
    return seatsWhere(format.seats,
                      [&](int seat) { return outcomeFor(seat, status, format) == Outcome::Won; });
}

int closestRival(int seat, const Status& status, const MatchFormat& format)
{
    Ranks ranks = ranksOf(status, format);
    for (int other = 0; other < format.seats; ++other)
        ranks[other] = format.teams.areTogether(seat, other) ? maxSeats + 1 : ranks[other];
    return static_cast<int>(std::min_element(ranks.begin(), ranks.begin() + format.seats) - ranks.begin());
}

std::int64_t roundsLostIn(const Status& status, const MatchFormat& format)
{
    std::int64_t lost = 0;
    for (int seat = 1; format.ranking == Ranking::Duel && seat < format.seats; ++seat)
        lost += format.teams.isFirstOfSide(seat) ? status.scores[seat] : 0;
    return lost;
}

} // namespace quarters
