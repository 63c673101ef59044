#include "editor/tools/Clip.h"

#include <algorithm>

namespace quarters {

namespace {

CellGrid partOfLayer(const CellGrid& layer, const QRect& area)
{
    return layer.part(cellOf(area.topLeft()), area.width(), area.height());
}

Starts startsWithin(const Starts& starts, const QRect& area)
{
    Starts within;
    for (const StartCell& start : starts) {
        if (area.contains(pointOf(start.cell)))
            within.push_back({start.cell - cellOf(area.topLeft()), start.heading});
    }
    return within;
}

QRect areaOfChangedCells(const CellGrid& before, const CellGrid& after)
{
    QRect area;
    const int width = after.width();
    for (int y = before == after ? after.height() : 0; y < after.height(); ++y) {
        const std::string_view old = before.symbols().substr(static_cast<std::size_t>(y) * width, width);
        const std::string_view row = after.symbols().substr(static_cast<std::size_t>(y) * width, width);
        if (old == row)
            continue;
        const auto first = std::mismatch(row.begin(), row.end(), old.begin()).first - row.begin();
        const auto end = row.rend() - std::mismatch(row.rbegin(), row.rend(), old.rbegin()).first;
        area |= QRect(static_cast<int>(first), y, static_cast<int>(end - first), 1);
    }
    return area;
}

} // namespace

Clip Clip::of(const LayeredDrawing& drawing, const QRect& area, const Layering& layering)
{
    Clip clip{.size = area.size()};
    for (int layer = 0; layer < std::ssize(drawing.layers); ++layer) {
        const CellGrid part
            = layering.isStrong(layer) ? partOfLayer(drawing.layers[layer], area) : CellGrid();
        for (const Cell cell : part.filledCells())
            clip.symbols.push_back({layer, cell, part.at(cell)});
    }
    if (layering.isStrong(groundLayer))
        clip.starts = startsWithin(drawing.starts, area);
    return clip;
}

Clip Clip::of(const LayeredDrawing& drawing)
{
    return of(drawing, drawing.area(), {});
}

LayeredDrawing Clip::toDrawing() const
{
    const CellGrid blank(size.width(), size.height());
    LayeredDrawing drawing{{blank}, starts};
    for (const auto& [layer, cell, symbol] : symbols) {
        if (layer >= std::ssize(drawing.layers))
            drawing.layers.resize(layer + 1, blank);
        drawing.layers[layer].set(cell, symbol);
    }
    return drawing;
}

Drawing Clip::flattened() const
{
    Drawing drawing{CellGrid(size.width(), size.height()), starts};
    for (const PlacedSymbol& placed : symbols)
        drawing.cells.set(placed.cell, placed.symbol);
    return drawing;
}

LayeredDrawing partOf(const LayeredDrawing& drawing, const QRect& area)
{
    LayeredDrawing part{{}, startsWithin(drawing.starts, area)};
    for (const CellGrid& layer : drawing.layers)
        part.layers.push_back(partOfLayer(layer, area));
    return part;
}

QRect areaOfChanges(const LayeredDrawing& before, const LayeredDrawing& after)
{
    if (before.layers.size() != after.layers.size() || before.area() != after.area())
        return after.area();
    QRect area;
    for (std::size_t layer = 0; layer < after.layers.size(); ++layer)
        area |= areaOfChangedCells(before.layers[layer], after.layers[layer]);
    return area;
}

void eraseArea(LayeredDrawing& drawing, const QRect& area, const Layering& layering)
{
    for (const PlacedSymbol& placed : Clip::of(drawing, area, layering).symbols)
        drawing.layers[placed.layer].set(placed.cell + cellOf(area.topLeft()), CellGrid::empty);
    if (layering.isStrong(groundLayer))
        std::erase_if(drawing.starts,
                      [&](const StartCell& start) { return area.contains(pointOf(start.cell)); });
}

} // namespace quarters
