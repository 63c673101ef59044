// Who is ahead of whom, for any number of seats. Ranks follow from the status, and are never hashed.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters {

/// The game's own, if it gives any. Otherwise those who cooperate all come first, a finished match of two
/// goes by its outcome, and any other by the scores. Seats that the match lacks have 0.
Ranks ranksOf(const Status& status, const MatchFormat& format);

/// A team is as good as its best member, and takes up one place, as in 1, 1, 2, 2.
Ranks sharedInTeams(const Ranks& ranks, const Teams& teams);

/// Among rivals, a side that is first alone has won, one that is first with others has drawn, and the rest
/// have lost.
Outcome outcomeFor(int seat, const Ranks& ranks, const Teams& teams = {});
/// A seat of the side that is first alone, if any is.
std::optional<int> soleLeader(const Ranks& ranks, const Teams& teams = {});

/// The match's outcome as that seat sees it.
Outcome outcomeFor(int seat, const Status& status, const MatchFormat& format);
/// The seats whose outcome is a win.
SeatSet winnersOf(const Status& status, const MatchFormat& format);

/// The best seat of the other sides, and of equals the first. The match has several seats.
int closestRival(int seat, const Status& status, const MatchFormat& format);

/// In a duel, the rounds that have gone to other sides than the first seat's. Otherwise 0.
std::int64_t roundsLostIn(const Status& status, const MatchFormat& format);

/// Ranks that many seats. The seat with the lowest key comes first.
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
