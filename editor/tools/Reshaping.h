// Flips and turns.
#pragma once

#include "editor/tools/Clip.h"

namespace quarters {

enum class Reshape : std::uint8_t { FlipSides, FlipTop, TurnRight, TurnLeft };

/// Where a start goes when a drawing of that size is flipped or turned.
StartCell reshaped(const StartCell& start, Reshape how, Cell size);
Clip reshaped(Clip clip, Reshape how, const Layering& layering);

} // namespace quarters
