// What the tools work on and with.
#pragma once

#include "editor/tools/SelectedArea.h"
#include "editor/tools/Symmetry.h"

namespace quarters {

struct Brush {
    enum class Kind : std::uint8_t {
        Symbol,
        NextPortal, ///< With whichever letter is due.
        NextExit,
        Start,
    };

    Kind kind = Kind::Symbol;
    char symbol = CellGrid::solid;
    std::optional<Direction> heading; ///< Of a start.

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
    /// In every mirror. An empty symbol takes starts away too.
    void paint(Cell cell, char symbol);
    /// Where the stamp's top left lies when that cell is its middle.
    Cell stampCornerFor(Cell middle) const { return middle - Cell{stamp.width() / 2, stamp.height() / 2}; }
};

} // namespace quarters
