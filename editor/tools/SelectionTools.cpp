#include "editor/tools/SelectionTools.h"

#include "editor/tools/PaintingTools.h"
#include "editor/tools/PortalLetters.h"
#include "gamecore/grid/Maze.h"

#include <algorithm>
#include <cmath>

namespace quarters {

SelectTool::SelectTool(ToolContext& context, const Press& press) : Tool(context, press)
{
    const QRect& area = context.selection.area();
    if (area.contains(pointOf(press.cell)) && !press.erases && !press.isShifted && !press.isByArrows)
        m_grip = press.cell - cellOf(area.topLeft());
    // As in a text editor, Shift and the arrows extend the selection from where they left off.
    const auto [x, y] = press.cell;
    if (press.isByArrows && !area.isEmpty() && (x == area.left() || x == area.right())
        && (y == area.top() || y == area.bottom())) {
        m_anchor = {area.left() + area.right() - x, area.top() + area.bottom() - y};
        m_hasMoved = true;
    }
}

void SelectTool::moveTo(Cell cell)
{
    m_hasMoved = m_hasMoved || cell != press().cell;
    SelectedArea& selection = context().selection;
    if (m_grip)
        selection.moveTo(context().drawing, cell - *m_grip);
    else if (!press().erases && (m_hasMoved || before().cells.isFilled(cell)))
        selection.select(QRect::span(pointOf(context().inside(m_anchor)), pointOf(context().inside(cell))));
    else // A click on an empty cell clears the selection.
        selection.select({});
}

void StampTool::moveTo(Cell cell)
{
    const CellGrid& stamp = context().stamp;
    if (stamp.symbols().empty())
        return;
    const auto wholeStamps
        = [](int distance, int size) { return static_cast<int>(std::lround(1.0 * distance / size)) * size; };
    for (const Cell passed : lineBetween(std::exchange(m_last, cell), cell)) {
        const Cell way = passed - press().cell;
        const Cell shift{wholeStamps(way.x, stamp.width()), wholeStamps(way.y, stamp.height())};
        if (m_printed.insert(shift).second)
            print(context().stampCornerFor(press().cell) + shift);
    }
}

void StampTool::print(Cell corner)
{
    const CellGrid& stamp = context().stamp;
    const bool renamesPortals = context().hasPortals && std::ranges::any_of(stamp.symbols(), portal::isEnd);
    const CellGrid copy = renamesPortals ? withOwnPortals(stamp, context().drawing.cells) : stamp;
    for (const Cell cell : copy.filledCells()) {
        // A mirror would give a portal more ends than it can have.
        if (renamesPortals && !press().erases)
            context().drawing.cells.set(corner + cell, copy.at(cell));
        else
            context().paint(corner + cell, press().erases ? CellGrid::empty : copy.at(cell));
    }
}

} // namespace quarters
