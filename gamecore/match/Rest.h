// How long a match can be left alone, so that whoever shows it need not wake for ticks that change nothing.
#pragma once

#include "gamecore/match/Match.h"

namespace quarters {

/// How many of the next ticks, up to `most`, can be neither seen nor heard if nobody presses anything. It
/// plays them on a copy, so no game has to say, and none can be wrong.
int ticksAtRest(const Match& match, int most);

} // namespace quarters
