#include "editor/tools/Tool.h"

#include "editor/tools/PaintingTools.h"
#include "editor/tools/PlacingTools.h"
#include "editor/tools/SelectionTools.h"

#include <algorithm>

namespace quarters {

Tool::Tool(ToolContext& context, const Press& press)
    : m_context(context)
    , m_press(press)
    , m_placer(context.drawing, context.layering)
{
    if (const std::optional<PlacedSymbol> pressed = m_placer.seenAt(press.cell))
        m_pressedLayer = pressed->layer;
    startOver();
}

void Tool::startOver()
{
    m_context.drawing = before();
    m_hasPainted = false;
    m_reserved = CellGrid(before().ground().width(), before().ground().height());
}

void Tool::paint(const PlacedSymbol& symbol)
{
    // This avoids imagesOf(), which would allocate a list for each cell of a large area.
    const int size = m_press.erases ? 1 : m_context.layering.meaningOf(symbol).size;
    const Cell cell = symbol.cell;
    const Cell opposite = Cell{m_reserved.width() - size, m_reserved.height() - size} - cell;
    const Symmetry& symmetry = m_context.symmetry;
    paintOnce(symbol);
    if (symmetry.turns())
        paintOnce({symbol.layer, opposite, symbol.symbol});
    if (symmetry.flipsSides())
        paintOnce({symbol.layer, {opposite.x, cell.y}, symbol.symbol});
    if (symmetry.flipsTop())
        paintOnce({symbol.layer, {cell.x, opposite.y}, symbol.symbol});
}

void Tool::paintOnce(PlacedSymbol symbol)
{
    if (!m_reserved.contains(symbol.cell))
        return;
    if (m_press.erases) {
        erase(symbol.cell);
        return;
    }
    if (symbol.symbol == CellGrid::empty) // The brush's kind has a problem with its symbol.
        return;
    symbol.layer = m_placer.layerFor(symbol.symbol, symbol.layer == groundLayer);
    if (const int spacing = m_context.layering.meaningOf(symbol).spacing;
        spacing > 1 && !reserveRoom(symbol.cell, spacing))
        return;
    m_placer.makeRoom(m_context.drawing, symbol);
    if (m_placer.put(m_context.drawing, symbol))
        m_hasPainted = true;
    else
        m_context.lacksLayer = true;
}

void Tool::erase(Cell cell)
{
    if (const std::optional<PlacedSymbol> top = m_placer.topAt(cell, m_pressedLayer))
        m_context.drawing.layers[top->layer].set(top->cell, CellGrid::empty);
    if (m_context.layering.isStrong(groundLayer) || cell == m_press.cell)
        std::erase_if(m_context.drawing.starts, [&](const StartCell& start) { return start.cell == cell; });
}

/// Returns false if the stroke has already placed something in that square.
bool Tool::reserveRoom(Cell cell, int side)
{
    if (!m_reserved.part(cell, side, side).filledCells().empty())
        return false;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            m_reserved.setFilled(cell + Cell{x, y}, true);
    }
    return true;
}

std::unique_ptr<Tool> createTool(ToolKind kind, ToolContext& context, Press press)
{
    if (kind == ToolKind::Select)
        return std::make_unique<SelectTool>(context, press);
    if (kind == ToolKind::Pipette)
        return std::make_unique<Pipette>(context, press);

    context.selection.select({});
    press.erases = press.erases || kind == ToolKind::Eraser;
    if (kind == ToolKind::Stamp)
        return std::make_unique<StampTool>(context, press);
    if (!press.erases && context.brush.kind == Brush::Kind::Start)
        return std::make_unique<StartTool>(context, press);
    if (!press.erases && !context.brush.paintsCells())
        return std::make_unique<PortalTool>(context, press);
    if (kind == ToolKind::Line)
        return std::make_unique<LineTool>(context, press);
    if (kind == ToolKind::Rectangle)
        return std::make_unique<RectangleTool>(context, press);
    if (kind == ToolKind::Fill)
        return std::make_unique<FillTool>(context, press);
    return std::make_unique<Pencil>(context, press);
}

} // namespace quarters
