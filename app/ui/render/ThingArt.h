// What a thing looks like in each of its states.
#pragma once

#include "app/ui/look/Theme.h"
#include "gamecore/game/Frame.h"

#include <QImage>

namespace quarters {

/// Paints the thing on a transparent ground. Whoever draws the picture applies its place and its opacity.
QImage bakeThing(const ThingLook& thing, ThingFigure::State state, QSize size, const Theme& theme,
                 bool isCalm);

/// A bar that shows how many of its hits a thing has left.
QImage bakeHitsBar(int left, int hits, QSize size, const Theme& theme);

} // namespace quarters
