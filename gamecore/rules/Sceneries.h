// The places that a level can be drawn as. The window knows how each looks.
#pragma once

#include "gamecore/rules/Rule.h"

namespace quarters {

/// Presets and replays store the keys, so they never change.
inline std::vector<Choice> sceneryChoices()
{
    return {{"meadow", phrase("Sceneries", "Meadow")},     {"garden", phrase("Sceneries", "Garden")},
            {"desert", phrase("Sceneries", "Desert")},     {"sea", phrase("Sceneries", "Sea")},
            {"ice", phrase("Sceneries", "Ice")},           {"cave", phrase("Sceneries", "Cave")},
            {"volcano", phrase("Sceneries", "Volcano")},   {"castle", phrase("Sceneries", "Castle")},
            {"factory", phrase("Sceneries", "Factory")},   {"city", phrase("Sceneries", "City")},
            {"space", phrase("Sceneries", "Outer space")}, {"nebula", phrase("Sceneries", "Nebula")}};
}

} // namespace quarters
