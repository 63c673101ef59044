// The drawing that the tools change, with the brush, the selection and the other settings that they use.
#pragma once

#include "editor/tools/SelectedArea.h"
#include "editor/tools/Symmetry.h"

namespace quarters {

struct Brush {
    enum class Kind : std::uint8_t {
        Symbol,
        NextPortal, ///< A portal whose letter is chosen automatically.
        NextExit,
        Start,
    };

    Kind kind = Kind::Symbol;
    char symbol = CellGrid::solid;
    std::optional<Direction> heading; ///< Only a start has one.

    friend bool operator==(const Brush&, const Brush&) = default;
};

struct ToolContext {
    Drawing drawing;
    Brush brush;
    Symmetry symmetry;
    SelectedArea selection;
    CellGrid stamp;
    int seats = 1; ///< How many starts the rules use.
    bool hasPortals = false;

    Cell inside(Cell cell) const;
    Cells imagesOf(Cell cell) const;
    /// Paints the cell and its mirror images. The empty symbol erases starts too.
    void paint(Cell cell, char symbol);
    /// Where the stamp's top left lies when that cell is its middle.
    Cell stampCornerFor(Cell middle) const { return middle - Cell{stamp.width() / 2, stamp.height() / 2}; }
};

} // namespace quarters
