// What a designer has put on the way to the win, such as a key that opens a door. To win without one is a
// shortcut. To win without a guard, a trap, a power-up or a line of text is not.
#pragma once

#include "gamecore/match/Replay.h"
#include "gamecore/solver/action/WayToWin.h"

namespace quarters::solver {

struct Hurdle {
    int sentence = 0;     ///< By its place in the rule `logic`. The hurdle is taken when this fires.
    bool isThing = false; ///< The text names a thing, and not the sentence.
    Text textIfAvoided;
    std::vector<int>
        alternatives; ///< If one of these sentences fires, the player has gone another way that was meant.
};

std::vector<Hurdle> hurdlesOn(const WayToWin& way);

/// Whether the first seat plays that whole replay without taking the hurdle, for each of them.
std::vector<bool> hurdlesAvoidedIn(const Replay& replay, const std::vector<Hurdle>& hurdles);

} // namespace quarters::solver
