// Plays a win of the solver again with a person's slips: now and then a press comes late, comes early or is
// missed. After a moment to notice, it looks for a way on from where the slip has left it.
#pragma once

#include "gamecore/solver/common/Search.h"

namespace quarters::solver {

/// The whole game, won or lost, under the win's own plan and seed. The same seed gives the same slips.
/// It gives nothing if it cannot judge: the level is a puzzle, it found neither a way on nor that there is
/// none, or it was told to stop.
std::optional<Replay> followWithSlips(const Replay& win, std::uint64_t seed,
                                      const std::function<bool()>& shouldStop);

} // namespace quarters::solver
