// Finds room on a playfield for something that must hide nothing of the game, such as the countdown.
#pragma once

#include "app/ui/render/Playfield.h"

namespace quarters {

/// Gives the square nearest to `wanted` that covers nothing in the picture and nothing that a player must
/// see. It shrinks if there is little room, and goes to the top left corner if there is none.
QRect clearSpotNear(const QRect& wanted, const Playfield& playfield);

} // namespace quarters
