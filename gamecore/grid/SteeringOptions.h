// A player's choice between four keys that point the way and two that turn. It only decides which buttons a
// person is given: a game obeys them all.
#pragma once

#include "gamecore/game/Button.h"
#include "gamecore/rules/RuleList.h"

namespace quarters {

enum class SteeringStyle : std::uint8_t { Compass, Turns };

struct SteeringOptions {
    SteeringStyle steering = SteeringStyle::Compass;

    static void describe(RuleList<SteeringOptions>& list);
};

/// The four directions, then the game's own buttons, then the turns to the left and to the right.
std::vector<Button> steeringButtonsWith(const std::vector<Button>& own = {});

} // namespace quarters
