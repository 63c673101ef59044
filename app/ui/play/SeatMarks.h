// Lets people find their own figure among many: a halo, and a pointer where it starts.
#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/match/Replay.h"

#include <QString>

namespace quarters {

class LocalInput;
class Look;
class MatchPage;

/// Does nothing if the seats are obvious, as they are alone or with one other player at this computer.
void markOwnSeats(MatchPage& page, const Look& look, const LocalInput& input);

/// Gives the match at the moment when everything that it starts with has come into view.
Match openingOf(const Setup& setup);

/// Shortens the names so that a readout need not shrink them. A computer player without a name is called by
/// its kind.
std::vector<Text> shownSeatNames(const MatchPlan& plan, const std::array<QString, maxSeats>& names);

} // namespace quarters
