#include "editor/tools/ToolContext.h"

#include <algorithm>

namespace quarters {

Cell ToolContext::inside(Cell cell) const
{
    return {std::clamp(cell.x, 0, drawing.cells.width() - 1),
            std::clamp(cell.y, 0, drawing.cells.height() - 1)};
}

Cells ToolContext::imagesOf(Cell cell) const
{
    return symmetry.imagesOf(cell, drawing.cells.width(), drawing.cells.height());
}

void ToolContext::paint(Cell cell, char symbol)
{
    const auto put = [&](Cell place) {
        drawing.cells.set(place, symbol);
        if (symbol == CellGrid::empty)
            std::erase_if(drawing.starts, [&](const StartCell& start) { return start.cell == place; });
    };
    // This avoids imagesOf(), which would allocate a list for each cell of a large area.
    const Cell opposite = Cell{drawing.cells.width() - 1, drawing.cells.height() - 1} - cell;
    put(cell);
    if (symmetry.turns())
        put(opposite);
    if (symmetry.flipsSides())
        put({opposite.x, cell.y});
    if (symmetry.flipsTop())
        put({cell.x, opposite.y});
}

} // namespace quarters
