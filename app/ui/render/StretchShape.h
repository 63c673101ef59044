// The outline of a gliding body within one cell, in a square from (-0.5, -0.5) to (0.5, 0.5).
#pragma once

#include "gamecore/game/Tile.h"

#include <QPolygonF>

namespace quarters {

/// The middle of the first of those sides.
QPointF edgeOf(unsigned sides);

/// A band that wide along a stretch. Its point lies `inset` cells after the tile's tip.
QPolygonF outlineOfStretch(const Tile& tile, qreal width, qreal inset = 0);

} // namespace quarters
