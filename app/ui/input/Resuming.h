// A game takes no input during a pause or a countdown. This tells it which buttons changed meanwhile.
#pragma once

#include "app/ui/input/Seating.h"

namespace quarters {

struct HeldButton {
    int seat = 0;
    int button = 0;
    std::int64_t forMs = 0;
    bool isFromBeforeHalt = false; ///< Then the game has had this press, and must not have it twice.
};

/// For the first tick: each seat lets go of what it no longer holds, presses what it holds in the order
/// that it did, and makes the turn that it tapped last in the countdown. The match drops what changes
/// nothing.
Input inputOnResuming(const Seating& seating, std::vector<HeldButton> held, const Input& duringCountdown);

} // namespace quarters
