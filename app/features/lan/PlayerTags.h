// Who is who in a duel: the bar of names above the playfield.
#pragma once

#include "app/features/lan/LanDriver.h"
#include "app/ui/play/MatchPage.h"

namespace quarters::lan {

void addPlayerTags(MatchPage& page, const LanDriver& driver, const Look& look);

} // namespace quarters::lan
