// What each shape of tile looks like.
#pragma once

#include "app/ui/look/Look.h"
#include "gamecore/game/Tile.h"

#include <QImage>

namespace quarters {

/// On a transparent ground. The tile's opacity is left to whoever draws the picture.
QImage bakeTile(const Tile& tile, QSize size, const Look& look);

/// Fully transparent, in the format that is quickest to draw.
QImage blankImage(QSize size);

} // namespace quarters
