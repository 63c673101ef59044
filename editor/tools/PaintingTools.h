// The tools that put the brush's symbol in many cells, or erase them.
#pragma once

#include "editor/tools/Tool.h"

namespace quarters {

/// Every cell from one to the other, each touching the one before.
Cells lineBetween(Cell from, Cell to);

class Pencil final : public Tool {
public:
    using Tool::Tool;

    void moveTo(Cell cell) override;

private:
    Cell m_last = press().cell;
};

class LineTool final : public Tool {
public:
    using Tool::Tool;

    void moveTo(Cell cell) override;
    bool spans() const override { return true; }
};

/// Draws an outline, or a filled rectangle with Shift.
class RectangleTool final : public Tool {
public:
    using Tool::Tool;

    void moveTo(Cell cell) override;
    bool spans() const override { return true; }
};

/// Changes the cells that are like the pressed one and join it by their sides.
class FillTool final : public Tool {
public:
    using Tool::Tool;

    void moveTo(Cell cell) override;

private:
    CellGrid m_filled{before().ground().width(), before().ground().height()};
};

} // namespace quarters
