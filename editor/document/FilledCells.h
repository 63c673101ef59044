// Cell grids and lists of cells, seen alike: as filled cells on their arena.
#pragma once

#include "gamecore/rules/Rule.h"

#include <QImage>

namespace quarters {

bool isDrawn(const Rule& rule);

/// The value of a rule that isDrawn(), padded to its arena.
CellGrid drawingOf(const Rule& rule, const RuleValues& values);

/// One pixel a cell.
QImage pictureOf(const CellGrid& drawing, const QColor& filled, const QColor& empty);

} // namespace quarters
