// Says in words how a level's sentences let it be won, for a designer who has not said so.
#pragma once

#include "gamecore/logic/Program.h"

namespace quarters::logic {

/// Such as "Collect every gem. Get to the exit". It goes by the last sentence that wins.
Text goalOf(const Program& program);

} // namespace quarters::logic
