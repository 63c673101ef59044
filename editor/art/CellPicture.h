// A cell grid in the game's own art.
#pragma once

#include "editor/art/GameArt.h"

namespace quarters {

/// How a filled cell looks. A rule that declares no look gets plain walls.
CellLook lookOfCell(const Rule& rule, const CellGrid& cells, Cell cell);

/// That part of the grid, at that many pixels a cell and on a transparent ground.
QImage pictureOfCells(const Rule& rule, const CellGrid& cells, QRect part, int pixels, const GameArt& art);

/// Draws the whole grid on that background, as large as the room allows.
QPixmap thumbnailOfCells(const Rule& rule, const CellGrid& cells, QSize room, const QColor& ground,
                         const GameArt& art);

} // namespace quarters
