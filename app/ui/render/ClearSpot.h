// Finds room on a playfield for something that must hide nothing of the game, such as the countdown.
#pragma once

#include "app/ui/render/Playfield.h"

namespace quarters {

/// A square, as near to `wanted` as keeps it off all that is shown and out of every player's outlook.
/// It is smaller where there is no room, and in the top left corner where there is none at all.
QRect clearSpotNear(const QRect& wanted, const Playfield& playfield);

} // namespace quarters
