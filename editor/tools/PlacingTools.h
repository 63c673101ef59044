// The tools that deal with one thing at a time. A drag moves it.
#pragma once

#include "editor/tools/Tool.h"

namespace quarters {

/// Turns or moves the start that is pressed, or places one. Once every seat has a start, the nearest
/// comes, unless Shift asks for a spare.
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

/// Makes the brush what the cell holds.
class Pipette final : public Tool {
public:
    using Tool::Tool;

    void moveTo(Cell cell) override;
};

} // namespace quarters
