// A cell grid in the game's own art.
#pragma once

#include "editor/art/GameArt.h"

namespace quarters {

/// Of a filled cell. A rule that declares no look gets plain walls.
CellLook lookOfCell(const Rule& rule, const CellGrid& cells, Cell cell);

/// That part of the grid, at that many pixels a cell and on a transparent ground.
QImage pictureOfCells(const Rule& rule, const CellGrid& cells, QRect part, int pixels, const GameArt& art);

/// All of it on that ground, as large as fits in the room.
QPixmap thumbnailOfCells(const Rule& rule, const CellGrid& cells, QSize room, const QColor& ground,
                         const GameArt& art);

} // namespace quarters
