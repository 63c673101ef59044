// The rule `teams`, for any game whose seats compete at the same time.
#pragma once

#include "gamecore/rules/RuleList.h"

namespace quarters {

inline constexpr const char* teamsKey = "teams";

Rule teamsRule();

/// The game's rules have the members `players` and `teams`.
template <typename Rules>
void addTeamsRule(RuleList<Rules>& list)
{
    list.add(&Rules::teams, teamsRule());
    list.unusedIf(
        {teamsKey}, [](const Rules& rules) { return rules.players == 1; },
        phrase("Rules", "No effect with one player."));
}

/// Why that many players cannot form those teams.
Problems checkTeams(const NumberList& teams, int players);

} // namespace quarters
