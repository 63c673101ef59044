// Puts the pause and the end of a match into words.
#pragma once

#include "app/ui/input/Seating.h"
#include "app/ui/play/Overlay.h"

namespace quarters {

/// Gives the scores as "3 : 1", starting with that seat's.
Text scoresText(const Status& status, const MatchFormat& format, int firstSeat = 0);

/// The outcome of the best seat that is played at this computer, or for a spectator that of the winner.
Outcome outcomeHere(const Status& result, const MatchFormat& format, const Seating& here);

OverlayCard pauseCard(std::function<void()> resume);

/// Words the result as the people at this computer see it. The card has no buttons yet.
OverlayCard resultCard(const Match& match, const Status& result, const Seating& here,
                       std::vector<Text> names = {});

} // namespace quarters
