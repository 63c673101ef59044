// Cell grids and lists of cells, seen alike: as filled cells on their arena.
#pragma once

#include "gamecore/rules/Rule.h"

#include <QImage>

namespace quarters {

/// The value of a rule for a grid or a list of cells, padded to the size of its arena.
CellGrid drawingOf(const Rule& rule, const RuleValues& values);

/// The picture has one pixel for each cell.
QImage pictureOf(const CellGrid& drawing, const QColor& filled, const QColor& empty);

} // namespace quarters
