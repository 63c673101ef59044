// Who sits where in a room's next match.
#pragma once

#include "gamecore/party/RoomPeople.h"

namespace quarters::party {

/// Somebody who would like a seat.
struct Candidate {
    std::optional<MemberId> member; ///< None for one of the room's computer players.
    PersonId person;
    Player player;
    std::uint32_t lastMatch = 0; ///< The number of the last match in which their computer had a seat.
};

/// Gives each candidate a seat or none. Where there are too few seats, people come before computer
/// players, and those who sat out the last match before those who played.
std::vector<std::optional<int>> dealSeats(const std::vector<Candidate>& candidates, int seats);

/// Deals the plan's seats to the candidates.
Begin seated(MatchPlan plan, const std::vector<Candidate>& candidates);

} // namespace quarters::party
