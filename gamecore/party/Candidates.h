// Who sits where in a room's next match.
#pragma once

#include "gamecore/party/Cup.h"
#include "gamecore/party/Messages.h"

namespace quarters::party {

/// Somebody who would like a seat.
struct Candidate {
    std::optional<MemberId> member; ///< None for one of the room's computer players.
    int place = 0;                  ///< Among that member's people, or among the computer players.
    Player player;
    Entrant entrant;
    std::uint32_t lastMatch = 0; ///< The number of the last match in which they had a seat.
};

using Candidates = std::vector<Candidate>;

std::vector<Entrant> entrantsOf(const Candidates& candidates);

/// Those who get one of the seats, in the order in which they were. People come before computer players, the
/// teams get as many seats each as they can, and those who have waited longest come first.
Candidates dealSeats(const Candidates& candidates, int seats);

/// The plan has a seat for each of the players.
Begin seated(MatchPlan plan, const Candidates& players);

} // namespace quarters::party
