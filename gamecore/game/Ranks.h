// Who is ahead of whom, for any number of seats. Ranks follow from the status, and are never hashed.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters {

/// The game's own, if it gives any. Otherwise those who cooperate all come first, a finished match of two
/// goes by its outcome, and any other by the scores. Seats that the match lacks have 0.
Ranks ranksOf(const Status& status, const MatchFormat& format);

/// As that seat sees it: among rivals, first alone has won, first with others has drawn, and the rest
/// have lost.
Outcome outcomeFor(int seat, const Status& status, const MatchFormat& format);

/// The best of the other seats, and of equals the first. The match has several seats.
int closestRival(int seat, const Status& status, const MatchFormat& format);

/// Ranks that many seats by a key that is the less the better.
Ranks ranksBy(int seats, const auto& keyOfSeat)
{
    Ranks ranks{};
    for (int seat = 0; seat < seats; ++seat) {
        ranks[seat] = 1;
        for (int other = 0; other < seats; ++other)
            ranks[seat] += keyOfSeat(other) < keyOfSeat(seat) ? 1 : 0;
    }
    return ranks;
}

} // namespace quarters
