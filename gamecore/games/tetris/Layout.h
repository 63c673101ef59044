// Where things lie in the picture: the well in the middle, the hold and the readouts to its left,
// the previews and the names of clears to its right. The sides are the same for a well of any size.
#pragma once

#include "gamecore/game/Geometry.h"
#include "gamecore/games/tetris/Rules.h"

namespace quarters::tetris {

struct Layout {
    static constexpr int unit = 120;           ///< A cell of the standard well.
    static constexpr int rowsAbove = 2;        ///< The rows over the well in which pieces enter.
    static constexpr int wellRoom = 22 * unit; ///< The well and those rows are centred in this height.
    static constexpr int height = wellRoom + unit / 4;
    static constexpr int sideWidth = 6 * unit;
    static constexpr int sideTop = rowsAbove * unit;
    static constexpr int gap = unit * 3 / 4;

    explicit Layout(const Rules& rules)
        : cellSize(std::min({2 * unit, wellRoom / (rules.height + rowsAbove), 30 * unit / rules.width}))
        , well{sideWidth + gap, (wellRoom - (rules.height - rowsAbove) * cellSize) / 2,
               rules.width * cellSize, rules.height * cellSize}
    {
    }

    int width() const { return rightSide() + sideWidth; }
    int rightSide() const { return well.x + well.width + gap; }
    Rect areaOf(Cell cell) const
    {
        return {well.x + cell.x * cellSize, well.y + cell.y * cellSize, cellSize, cellSize};
    }

    int cellSize;
    Rect well;
};

} // namespace quarters::tetris
