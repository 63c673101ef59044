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

Outcome outcomeFor(int seat, const Status& status, const MatchFormat& format)
{
    if (!status.isOver() || !format.hasRivals())
        return status.outcome;
    const Ranks ranks = ranksOf(status, format);
    if (ranks[seat] > 1)
        return Outcome::Lost;
    return std::ranges::count(ranks, 1) > 1 ? Outcome::Draw : Outcome::Won;
}

int closestRival(int seat, const Status& status, const MatchFormat& format)
{
    Ranks ranks = ranksOf(status, format);
    ranks[seat] = maxSeats + 1;
    return static_cast<int>(std::min_element(ranks.begin(), ranks.begin() + format.seats) - ranks.begin());
}

} // namespace quarters
