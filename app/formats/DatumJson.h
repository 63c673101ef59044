// The messages of a bot protocol as lines of JSON.
#pragma once

#include "gamecore/game/Datum.h"

namespace quarters {

/// Throws a Refusal if the line is not JSON.
Datum readDatum(std::string_view line);
std::string writeDatum(const Datum& datum);

} // namespace quarters
