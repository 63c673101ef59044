// Puts a cup's table on the result card of one of its matches.
#pragma once

#include "app/ui/play/Overlay.h"
#include "gamecore/party/CupTable.h"

namespace quarters {

/// The table takes the place of the match's own standings and figures, since a small window has no room for
/// both.
void showCupOn(OverlayCard& card, const party::CupTable& table, const MatchFormat& format);

} // namespace quarters
