// Says what a room is waiting for.
#pragma once

#include "gamecore/party/Visit.h"

#include <QString>

namespace quarters::lan {

/// Such as "Waiting for Ann, Bob…" or "Ann is ready to play." Empty if there is nothing to say.
QString nextMatchNews(const party::Visit& visit);

} // namespace quarters::lan
