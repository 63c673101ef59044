// Turns a picture into walls.
#pragma once

#include "gamecore/rules/CellGrid.h"

#include <QImage>

namespace quarters {

/// One grey pixel for each cell. What is transparent counts as white.
QImage greyCells(const QImage& picture, QSize cells);
/// Half way between its darkest and its lightest.
int middleGrey(const QImage& grey);
/// Those darker than the threshold are filled, or else all the others.
CellGrid wallsIn(const QImage& grey, int threshold, bool lightIsWall);

/// The size at which a picture that was drawn in blocks has one pixel for each; otherwise its own.
QSize sizeInBlocks(const QImage& picture);

} // namespace quarters
