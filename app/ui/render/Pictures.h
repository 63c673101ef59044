// Our pictures for things. Each has an outline of its own, so that it reads without colour.
#pragma once

#include "app/ui/render/Sketch.h"
#include "gamecore/game/ThingLook.h"

namespace quarters {

/// The picture is one of the named ones.
void drawPicture(Picture picture, Sketch& sketch);

} // namespace quarters
