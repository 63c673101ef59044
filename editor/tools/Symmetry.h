// The mirrors in which a stroke is repeated.
#pragma once

#include "gamecore/rules/StartCell.h"

namespace quarters {

struct Symmetry {
    bool leftRight = false;
    bool topBottom = false;
    bool halfTurn = false;

    /// The cell first, then its images in a grid of that size, each once.
    Cells imagesOf(Cell cell, int width, int height) const;
    /// The same for a start. Each image has the mirrored heading.
    Starts imagesOf(const StartCell& start, int width, int height) const;

    // Any two of the three symmetries imply the third.
    bool turns() const { return halfTurn || (leftRight && topBottom); }
    bool flipsSides() const { return leftRight || (halfTurn && topBottom); }
    bool flipsTop() const { return topBottom || (halfTurn && leftRight); }
};

} // namespace quarters
