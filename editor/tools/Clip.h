// A piece that is cut out of a drawing, to be moved, turned, stamped or copied.
#pragma once

#include "editor/tools/Layering.h"
#include "gamecore/levels/Drawing.h"

namespace quarters {

struct Clip {
    QSize size{0, 0};
    std::vector<PlacedSymbol> symbols; ///< Each in the layer that it came from, the lowest first.
    Starts starts;

    /// That area of the strong layers. The starts belong to the ground.
    static Clip of(const LayeredDrawing& drawing, const QRect& area, const Layering& layering);
    /// The whole of every layer.
    static Clip of(const LayeredDrawing& drawing);

    /// It has as many layers as the symbols need.
    LayeredDrawing toDrawing() const;
    /// Shows the topmost symbol of each cell.
    Drawing flattened() const;
};

/// The area may reach beyond the drawing, which is how an arena grows.
LayeredDrawing partOf(const LayeredDrawing& drawing, const QRect& area);
/// The bounds of the cells in which the two differ. It is all of the second if their sizes or layers differ.
QRect areaOfChanges(const LayeredDrawing& before, const LayeredDrawing& after);
/// Erases what Clip::of() takes.
void eraseArea(LayeredDrawing& drawing, const QRect& area, const Layering& layering);

} // namespace quarters
