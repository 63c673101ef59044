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
    const bool canGrip = !press.erases && !press.isShifted && !press.isByArrows;
    if (canGrip && area.contains(pointOf(press.cell))) {
        m_grip = press.cell - cellOf(area.topLeft());
    } else if (const std::optional<PlacedSymbol> top = placer().topAt(press.cell); canGrip && top
               && (context.layering.meaningOf(*top).isInvented() || !context.layering.hasGround)) {
        context.selection.select(placer().withWholeThings({pointOf(top->cell), QSize(1, 1)}));
        m_grip = press.cell - cellOf(context.selection.area().topLeft());
    }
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
    const QRect spanned = QRect::span(pointOf(context().inside(m_anchor)), pointOf(context().inside(cell)));
    if (m_grip && m_hasMoved)
        selection.moveTo(context().drawing, cell - *m_grip);
    else if (!m_grip && !press().erases && (m_hasMoved || placer().topAt(cell)))
        selection.select(placer().withWholeThings(spanned));
    else if (!m_grip) // A click on an empty cell clears the selection.
        selection.select({});
}

void StampTool::moveTo(Cell cell)
{
    const QSize stamp = context().stamp.size;
    if (stamp.isEmpty())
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
    const bool hasPortals = context().hasPortals;
    const Clip copy
        = hasPortals ? withOwnPortals(context().stamp, context().drawing.ground()) : context().stamp;
    for (PlacedSymbol placed : copy.symbols) {
        placed.cell = placed.cell + corner;
        // A mirror would give a portal more ends than it can have.
        if (hasPortals && placed.layer == groundLayer && portal::isEnd(placed.symbol) && !press().erases)
            paintOnce(placed);
        else
            paint(placed);
    }
}

} // namespace quarters
