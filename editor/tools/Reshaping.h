// Cuts drawings apart, turns them over and puts them together.
#pragma once

#include "gamecore/levels/Drawing.h"

#include <QRect>

namespace quarters {

enum class Reshape : std::uint8_t { FlipSides, FlipTop, TurnRight, TurnLeft };

/// Where a start goes when a drawing of that size is flipped or turned.
StartCell reshaped(const StartCell& start, Reshape how, Cell size);
Drawing reshaped(const Drawing& drawing, Reshape how);

/// The area may reach beyond the drawing, which is how an arena grows.
Drawing partOf(const Drawing& drawing, const QRect& area);
void eraseArea(Drawing& drawing, const QRect& area);
/// Copies the filled cells of `above` onto `below`. Its empty cells erase nothing.
void overlayCells(CellGrid& below, const CellGrid& above, Cell at);

inline QRect areaOf(const CellGrid& cells)
{
    return {0, 0, cells.width(), cells.height()};
}

inline QPoint pointOf(Cell cell)
{
    return {cell.x, cell.y};
}

inline Cell cellOf(QPoint point)
{
    return {point.x(), point.y()};
}

} // namespace quarters
