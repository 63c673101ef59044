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

Clip reshaped(Clip clip, Reshape how, const Layering& layering)
{
    const Cell size{clip.size.width(), clip.size.height()};
    if (how == Reshape::TurnRight || how == Reshape::TurnLeft)
        clip.size.transpose();
    for (PlacedSymbol& placed : clip.symbols) {
        // Another corner of a large thing becomes its top left.
        const int rest = layering.meaningOf(placed).size - 1;
        const Cell first = reshapedCell(placed.cell, how, size);
        const Cell last = reshapedCell(placed.cell + Cell{rest, rest}, how, size);
        placed.cell = {std::max(0, std::min(first.x, last.x)), std::max(0, std::min(first.y, last.y))};
    }
    for (StartCell& start : clip.starts)
        start = reshaped(start, how, size);
    return clip;
}

} // namespace quarters
