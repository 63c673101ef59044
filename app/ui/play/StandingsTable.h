// A party's places, names and scores, for the result card.
#pragma once

#include "app/ui/play/Overlay.h"

namespace quarters {

QWidget* makeStandings(const std::vector<OverlayCard::Standing>& standings, const Theme& theme);

} // namespace quarters
