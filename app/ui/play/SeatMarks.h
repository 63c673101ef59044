// Lets people find their own figure among many: a halo, and a pointer where it starts.
#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/match/Replay.h"

#include <QString>

namespace quarters {

class LocalInput;
class Look;
class MatchPage;

/// Does nothing where there is no doubt: alone, or with one other at this computer.
void markOwnSeats(MatchPage& page, const Look& look, const LocalInput& input);

/// Played on until all that it starts with is in view.
Match openingOf(const Setup& setup);

/// Those names, cut short so that a readout need not shrink them. A computer player without one is called by
/// its kind.
std::vector<Text> shownSeatNames(const MatchPlan& plan, const std::array<QString, maxSeats>& names);

} // namespace quarters
