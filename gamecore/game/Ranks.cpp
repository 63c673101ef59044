#include "gamecore/game/Ranks.h"

#include <algorithm>

namespace quarters {

Ranks ranksOf(const Status& status, const MatchFormat& format)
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

Outcome outcomeFor(int seat, const Ranks& ranks)
{
    if (ranks[seat] > 1)
        return Outcome::Lost;
    return soleLeader(ranks) ? Outcome::Won : Outcome::Draw;
}

std::optional<int> soleLeader(const Ranks& ranks)
{
    if (std::ranges::count(ranks, 1) != 1)
        return std::nullopt;
    return static_cast<int>(std::ranges::find(ranks, 1) - ranks.begin());
}

Outcome outcomeFor(int seat, const Status& status, const MatchFormat& format)
{
    return status.isOver() && format.hasRivals() ? outcomeFor(seat, ranksOf(status, format)) : status.outcome;
}

int closestRival(int seat, const Status& status, const MatchFormat& format)
{
    Ranks ranks = ranksOf(status, format);
    ranks[seat] = maxSeats + 1;
    return static_cast<int>(std::min_element(ranks.begin(), ranks.begin() + format.seats) - ranks.begin());
}

} // namespace quarters
