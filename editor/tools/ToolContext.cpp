#include "editor/tools/ToolContext.h"

#include <algorithm>

namespace quarters {

Cell ToolContext::inside(Cell cell) const
{
    const QRect arena = drawing.area();
    return {std::clamp(cell.x, 0, arena.right()), std::clamp(cell.y, 0, arena.bottom())};
}

Cells ToolContext::imagesOf(Cell cell) const
{
    return symmetry.imagesOf(cell, drawing.ground().width(), drawing.ground().height());
}

PlacedSymbol ToolContext::brushAt(Cell cell) const
{
    if (brush.kind != Brush::Kind::Thing)
        return {groundLayer, cell, brush.symbol};
    if (const int rest = layering.meaningOf(brush.symbol).size - 1; drawing.ground().contains(cell))
        cell = inside(inside(cell + Cell{rest, rest}) - Cell{rest, rest});
    return {groundLayer + 1, cell, brush.symbol};
}

} // namespace quarters
