// Brings the teams and the colours of an evening into one of its matches.
#pragma once

#include "gamecore/game/Setup.h"
#include "gamecore/party/Entrant.h"

namespace quarters::party {

/// The colour that somebody is shown in: their team's, or else their own.
Color shownColor(Color own, int team);

/// There is an entrant for each seat. If they have no teams, the level keeps its own. If they are all in one,
/// or the level cannot be played in teams, each plays for themselves.
void formSides(Setup& setup, std::span<const Entrant> seated);

/// The colour of each seat. Rivals never share one, so in a room of more than eight somebody may have to
/// borrow another for a match.
std::vector<Color> colorsOf(std::span<const Entrant> seated, const MatchFormat& format);

} // namespace quarters::party
