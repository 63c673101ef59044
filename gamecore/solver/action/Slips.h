// How a person's presses go wrong.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/match/Script.h"

namespace quarters::solver {

struct SlippedScript {
    static constexpr int pressesPerSlip = 40;
    static constexpr int slipsPerMiss = 5; ///< The others come early or late, by these many ticks.
    static constexpr int leastShift = 2;
    static constexpr int mostShift = 5;

    Script events;
    std::vector<Ticks> slips; ///< When each shows, in order.
};

/// The first seat's part of the script from that tick on, as a person plays it.
SlippedScript withSlips(const Script& script, Ticks from, Random& random);

} // namespace quarters::solver
