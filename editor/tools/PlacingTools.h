// The tools that place, move or pick up one thing at a time.
#pragma once

#include "editor/tools/Tool.h"

namespace quarters {

/// Turns or moves the start that is pressed, or places a new one. Once every seat has a start, the nearest is
/// moved here instead, unless Shift is held.
class StartTool final : public Tool {
public:
    using Tool::Tool;

    void moveTo(Cell cell) override;
    bool spans() const override;

private:
    bool m_hasMoved = false;
};

/// Moves the portal that is pressed, or places the next.
class PortalTool final : public Tool {
public:
    using Tool::Tool;

    void moveTo(Cell cell) override;
    bool spans() const override { return isOnPortal(); }

private:
    bool isOnPortal() const;
};

/// Sets the brush to what is seen at the cell.
class Pipette final : public Tool {
public:
    using Tool::Tool;

    void moveTo(Cell cell) override;
};

} // namespace quarters
