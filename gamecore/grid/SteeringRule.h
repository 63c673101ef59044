// A player's choice between four keys that point the way and two that turn.
#pragma once

#include "gamecore/rules/Rule.h"

namespace quarters {

enum class SteeringStyle : std::uint8_t { Compass, Turns };

/// The option `steering`.
inline Rule steeringRule()
{
    return {.key = "steering",
            .label = phrase("Grid", "Steering"),
            .help
            = phrase("Grid",
                     "Four keys that point the way, or two that turn the snake to its own left and right."),
            .choices = {{"compass", phrase("Grid", "Four keys")}, {"turns", phrase("Grid", "Two keys")}}};
}

} // namespace quarters
