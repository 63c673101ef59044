// One stroke of a tool: a press, a drag and a release. It changes only its ToolContext, and the DrawingEditor
// stores the result.
#pragma once

#include "editor/tools/ToolContext.h"

#include <memory>

namespace quarters {

struct Press {
    Cell cell; ///< Like any cell that a tool is given, it may lie outside the arena.
    bool erases = false;
    bool isShifted = false;
    bool isByArrows = false; ///< Shift and the arrow keys are drawing it.
};

class Tool {
public:
    Tool(ToolContext& context, const Press& press);
    virtual ~Tool() = default;

    /// The first call passes the pressed cell.
    virtual void moveTo(Cell cell) = 0;
    /// Whether the stroke runs from one cell to another, so that on the keyboard a second press ends it.
    virtual bool spans() const { return false; }
    bool hasPainted() const { return m_hasPainted; }
    /// Puts the drawing back as it was at the press.
    void startOver();

protected:
    ToolContext& context() const { return m_context; }
    const Press& press() const { return m_press; }
    const Placer& placer() const { return m_placer; }
    const LayeredDrawing& before() const { return m_placer.before(); }

    /// Paints the cell and its mirror images with the brush, or erases them.
    void paint(Cell cell) { paint(m_context.brushAt(cell)); }
    /// Likewise with that symbol, whose layer says only whether it is one of the ground's.
    void paint(const PlacedSymbol& symbol);
    /// Likewise, but with no mirror images.
    void paintOnce(PlacedSymbol symbol);

private:
    void erase(Cell cell);
    bool reserveRoom(Cell cell, int side);

    ToolContext& m_context;
    Press m_press;
    Placer m_placer;
    /// The layer of what was seen at the press. An eraser takes from it even if it is a faint one.
    std::optional<int> m_pressedLayer;
    bool m_hasPainted = false;
    CellGrid m_reserved; ///< The cells of the large things that this stroke has placed.
};

enum class ToolKind : std::uint8_t { Pencil, Eraser, Line, Rectangle, Fill, Pipette, Select, Stamp };

constexpr bool paintsWithBrush(ToolKind kind)
{
    return kind == ToolKind::Pencil || kind == ToolKind::Line || kind == ToolKind::Rectangle
        || kind == ToolKind::Fill;
}

/// Starts and new portals are placed one at a time, whichever painting tool is chosen.
std::unique_ptr<Tool> createTool(ToolKind kind, ToolContext& context, Press press);

} // namespace quarters
