#include "editor/tools/Reshaping.h"

#include "gamecore/grid/Direction.h"

#include <algorithm>

namespace quarters {

namespace {

Cell reshapedCell(Cell cell, Reshape how, Cell size)
{
    const Cell fromEnd = size - cell - Cell{1, 1};
    switch (how) {
    case Reshape::FlipSides:
        return {fromEnd.x, cell.y};
    case Reshape::FlipTop:
        return {cell.x, fromEnd.y};
    case Reshape::TurnRight:
        return {fromEnd.y, cell.x};
    case Reshape::TurnLeft:
        break;
    }
    return {cell.y, fromEnd.x};
}

} // namespace

StartCell reshaped(const StartCell& start, Reshape how, Cell size)
{
    StartCell moved{reshapedCell(start.cell, how, size)};
    if (start.heading) {
        const Cell step = reshapedCell(start.cell + offset(*start.heading), how, size) - moved.cell;
        moved.heading = *std::ranges::find(allDirections, step, offset);
    }
    return moved;
}

Drawing reshaped(const Drawing& drawing, Reshape how)
{
    const Cell size{drawing.cells.width(), drawing.cells.height()};
    const bool turns = how == Reshape::TurnRight || how == Reshape::TurnLeft;
    Drawing result{turns ? CellGrid(size.y, size.x) : CellGrid(size.x, size.y)};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            result.cells.set(reshapedCell({x, y}, how, size), drawing.cells.at({x, y}));
    }
    for (const StartCell& start : drawing.starts)
        result.starts.push_back(reshaped(start, how, size));
    return result;
}

Drawing partOf(const Drawing& drawing, const QRect& area)
{
    const Cell first = cellOf(area.topLeft());
    Drawing part{drawing.cells.part(first, area.width(), area.height())};
    for (const StartCell& start : drawing.starts) {
        if (area.contains(pointOf(start.cell)))
            part.starts.push_back({start.cell - first, start.heading});
    }
    return part;
}

void eraseArea(Drawing& drawing, const QRect& area)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            drawing.cells.setFilled({x, y}, false);
    }
    std::erase_if(drawing.starts, [&](const StartCell& start) { return area.contains(pointOf(start.cell)); });
}

void overlayCells(CellGrid& below, const CellGrid& above, Cell at)
{
    for (int y = 0; y < above.height(); ++y) {
        for (int x = 0; x < above.width(); ++x) {
            if (const char symbol = above.at({x, y}); symbol != CellGrid::empty)
                below.set(at + Cell{x, y}, symbol);
        }
    }
}

} // namespace quarters
