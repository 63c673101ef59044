// The outline of a gliding body within one cell, in a square from (-0.5, -0.5) to (0.5, 0.5).
#pragma once

#include "gamecore/game/Tile.h"

#include <QPolygonF>

namespace quarters {

/// Gives the middle of the first side that is set in `sides`.
QPointF edgeOf(unsigned sides);

/// Gives a band of that width along the tile. Its pointed end lies `inset` cells after the tile's tip.
QPolygonF outlineOfStretch(const Tile& tile, qreal width, qreal inset = 0);

} // namespace quarters
