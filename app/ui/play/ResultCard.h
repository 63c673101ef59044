// Puts the end of a match into words.
#pragma once

#include "app/ui/play/Overlay.h"
#include "gamecore/match/Lineup.h"

namespace quarters {

/// With no steps yet.
OverlayCard resultCard(const Match& match, const Lineup& lineup);

} // namespace quarters
