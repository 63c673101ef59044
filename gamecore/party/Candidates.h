// Who sits where in a room's next match.
#pragma once

#include "gamecore/party/Messages.h"

namespace quarters::party {

/// Somebody who would like a seat.
struct Candidate {
    std::optional<MemberId> member; ///< None for one of the room's computer players.
    Player player;
    std::uint32_t lastMatch = 0; ///< The last that their computer played in.
};

/// For each candidate a seat, in their order, or none. Where there are too few, people come before computer
/// players, and those who sat out the last match before those who played.
std::vector<std::optional<int>> dealSeats(const std::vector<Candidate>& candidates, int seats);

/// Those who were dealt a seat fill the plan's.
Begin seated(MatchPlan plan, const std::vector<Candidate>& candidates);

} // namespace quarters::party
