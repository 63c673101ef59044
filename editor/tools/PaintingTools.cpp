#include "editor/tools/PaintingTools.h"

#include "gamecore/grid/FloodFill.h"

#include <cmath>

namespace quarters {

Cells lineBetween(Cell from, Cell to)
{
    const Cell span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    Cells cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto along
            = [&](int length) { return static_cast<int>(std::lround(1.0 * length * step / steps)); };
        cells.push_back(from + Cell{along(span.x), along(span.y)});
    }
    return cells;
}

void Pencil::moveTo(Cell cell)
{
    for (const Cell passed : lineBetween(std::exchange(m_last, cell), cell))
        paint(passed);
}

void LineTool::moveTo(Cell cell)
{
    startOver();
    for (const Cell passed : lineBetween(press().cell, cell))
        paint(passed);
}

void RectangleTool::moveTo(Cell cell)
{
    startOver();
    const QRect area = QRect::span(pointOf(context().inside(press().cell)), pointOf(context().inside(cell)));
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const bool isWholeRow = press().isShifted || y == area.top() || y == area.bottom();
        for (int x = area.left(); x <= area.right(); x += isWholeRow ? 1 : std::max(1, area.width() - 1))
            paint(Cell{x, y});
    }
}

void FillTool::moveTo(Cell cell)
{
    // The walls bound a fill even while they are faint.
    const auto symbolAt = [this](Cell some) {
        const std::optional<PlacedSymbol> top = placer().topAt(some, groundLayer);
        return top ? top->symbol : CellGrid::empty;
    };
    // A drag goes on to other areas of the kind that was pressed, and leaves the walls between them.
    const char replaced = symbolAt(press().cell);
    const auto isOpen = [&](Cell other) { return !m_filled.isFilled(other) && symbolAt(other) == replaced; };
    FloodFill flood;
    for (const Cell start : context().imagesOf(cell)) {
        if (!m_filled.contains(start) || !isOpen(start))
            continue;
        flood.run(Arena{m_filled.width(), m_filled.height()}, start, isOpen);
        for (const Cell reached : flood.cells()) {
            m_filled.setFilled(reached, true);
            paintOnce(context().brushAt(reached));
        }
    }
}

} // namespace quarters
