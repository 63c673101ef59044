// The tools that deal with a piece of the drawing as a whole.
#pragma once

#include "editor/tools/Tool.h"

#include <set>

namespace quarters {

/// Selects a rectangle, or moves the selection if it is pressed inside. A thing that is pressed is selected
/// and can be dragged at once.
class SelectTool final : public Tool {
public:
    SelectTool(ToolContext& context, const Press& press);

    void moveTo(Cell cell) override;
    bool spans() const override { return true; }

private:
    /// While the selection is being moved, this is the pressed cell's offset from its corner.
    std::optional<Cell> m_grip;
    Cell m_anchor = press().cell; ///< The corner that stays.
    bool m_hasMoved = false;
};

/// Prints the stamp. A drag lays copies side by side.
class StampTool final : public Tool {
public:
    using Tool::Tool;

    void moveTo(Cell cell) override;

private:
    void print(Cell corner);

    Cell m_last = press().cell;
    std::set<Cell> m_printed;
};

} // namespace quarters
