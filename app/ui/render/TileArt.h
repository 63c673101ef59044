// What each shape of tile looks like.
#pragma once

#include "app/ui/look/Theme.h"
#include "gamecore/game/Tile.h"

#include <QImage>

namespace quarters {

/// Paints the tile on a transparent ground. Whoever draws the picture applies the tile's opacity.
QImage bakeTile(const Tile& tile, QSize size, const Theme& theme, bool isCalm);

/// Gives a transparent image in the format that is quickest to draw.
QImage blankImage(QSize size);

} // namespace quarters
