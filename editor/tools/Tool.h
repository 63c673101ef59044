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
    Tool(ToolContext& context, const Press& press)
        : m_context(context)
        , m_press(press)
        , m_before(context.drawing)
    {
    }
    virtual ~Tool() = default;

    /// The first call passes the pressed cell.
    virtual void moveTo(Cell cell) = 0;
    /// Whether the stroke runs from one cell to another, so that on the keyboard a second press ends it.
    virtual bool spans() const { return false; }
    /// Puts the drawing back as it was at the press.
    void startOver() const { m_context.drawing = m_before; }

protected:
    ToolContext& context() const { return m_context; }
    const Press& press() const { return m_press; }
    const Drawing& before() const { return m_before; }
    char symbol() const { return m_press.erases ? CellGrid::empty : m_context.brush.symbol; }

private:
    ToolContext& m_context;
    Press m_press;
    Drawing m_before;
};

enum class ToolKind : std::uint8_t { Pencil, Eraser, Line, Rectangle, Fill, Pipette, Select, Stamp };

/// Starts and new portals are placed one at a time, whichever painting tool is chosen.
std::unique_ptr<Tool> createTool(ToolKind kind, ToolContext& context, Press press);

} // namespace quarters
