// Puts the pause and the end of a match into words.
#pragma once

#include "app/ui/input/Seating.h"
#include "app/ui/play/Overlay.h"

namespace quarters {

/// "3 : 1", starting with that seat's.
Text scoresText(const Status& status, const MatchFormat& format, int firstSeat = 0);

/// That of the best seat that is played from this computer, or with none, of the best of all.
Outcome outcomeHere(const Status& result, const MatchFormat& format, const Seating& here);

OverlayCard pauseCard(std::function<void()> resume);

/// As the people at this computer see it, and with no steps yet.
OverlayCard resultCard(const Match& match, const Status& result, const Seating& here,
                       std::vector<Text> names = {});

} // namespace quarters
