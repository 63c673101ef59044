// Plays a level by pressing some keys at the start, and never letting go.
#pragma once

#include "gamecore/match/Replay.h"

#include <functional>

namespace quarters::solver {

/// Places in GameDefinition::buttons, in the order in which they go down.
using KeysHeld = std::vector<int>;

/// All that a player of that level could hold without two keys working against each other, the fewest first.
std::vector<KeysHeld> keysWorthHolding(const Setup& setup);

/// The replay, if that wins before the tick `until`.
std::optional<Replay> winByHolding(const MatchPlan& plan, const KeysHeld& keys, Ticks until,
                                   const std::function<bool()>& shouldStop);

} // namespace quarters::solver
