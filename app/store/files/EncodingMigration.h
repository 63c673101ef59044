// Quarters 1 also read Windows-1252, and UTF-16 without a byte-order mark. This converts such files in the
// data folder to UTF-8, once.
#pragma once

#include "gamecore/base/Problem.h"

namespace quarters {

/// The marker needs the folder, which a command that stores nothing should not leave behind.
enum class IfNoDataFolder : std::uint8_t { MakeIt, DoNothing };

/// Each converted file keeps a copy beside it, which ends in ".original". It gives a note for each file that
/// it converted or could not convert, and never throws. Once all is done, a call only looks for one marker
/// file.
Problems migrateEncodings(IfNoDataFolder ifNone);

} // namespace quarters
