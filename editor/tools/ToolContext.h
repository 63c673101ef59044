// The drawing that the tools change, with the brush, the selection and the other settings that they use.
#pragma once

#include "editor/tools/SelectedArea.h"
#include "editor/tools/Symmetry.h"

namespace quarters {

struct Brush {
    enum class Kind : std::uint8_t {
        Symbol,     ///< One of the game's own objects, such as a wall.
        Thing,      ///< One of the designer's kinds.
        NextPortal, ///< A portal whose letter is chosen automatically.
        NextExit,
        Start,
    };

    Kind kind = Kind::Symbol;
    char symbol = CellGrid::solid;    ///< For a thing, the DrawingEditor keeps it up to date.
    std::optional<Direction> heading; ///< Only a start has one.
    std::string thing;                ///< The name of the designer's kind.

    static Brush ofThing(std::string name) { return {.kind = Kind::Thing, .thing = std::move(name)}; }
    /// Whether it can paint many cells at a stroke.
    bool paintsCells() const { return kind == Kind::Symbol || kind == Kind::Thing; }

    friend bool operator==(const Brush&, const Brush&) = default;
};

struct ToolContext {
    ToolContext() = default;
    Q_DISABLE_COPY_MOVE(ToolContext)
    ~ToolContext() = default;

    LayeredDrawing drawing;
    Layering layering;
    Brush brush;
    Symmetry symmetry;
    SelectedArea selection{layering};
    Clip stamp;
    int seats = 1; ///< How many starts the rules use.
    bool hasPortals = false;
    bool lacksLayer = false; ///< A tool has needed one more layer than a level can have.

    Cell inside(Cell cell) const;
    Cells imagesOf(Cell cell) const;
    /// What the brush paints at that cell, moved back from an edge that a large thing would cross. Its layer
    /// says only whether the symbol is one of the ground's.
    PlacedSymbol brushAt(Cell cell) const;
    /// Where the stamp's top left lies when that cell is its middle.
    Cell stampCornerFor(Cell middle) const
    {
        return middle - Cell{stamp.size.width() / 2, stamp.size.height() / 2};
    }
};

} // namespace quarters
