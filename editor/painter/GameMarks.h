// What the game itself shows on a canvas: the players at the start, a moment of play, or a path.
#pragma once

#include "editor/art/Trace.h"
#include "editor/painter/DrawingEditor.h"

namespace quarters {

/// A frame, and where the canvas's cells lie in it.
struct PlacedFrame {
    Frame frame;
    Rect firstCell; ///< It is empty if the frame has no such cells, as when it shows several wells.

    bool hasSpriteAt(Cell cell) const;
};

struct GameMarks {
    PlacedFrame start;                  ///< What the player finds at the start, apart from the drawing.
    std::shared_ptr<const Trace> trace; ///< This is the path of the last test play.
    bool isTraceStale = false;          ///< The drawing has changed since that play.
};

Rect firstCellIn(const Frame& frame, const DrawingEditor& editor);
PlacedFrame frameOfMatch(const Match& match, const DrawingEditor& editor);
/// Rules with problems cannot be played, so for them it has only the seats' colours.
PlacedFrame frameOfStart(const DrawingEditor& editor);

} // namespace quarters
