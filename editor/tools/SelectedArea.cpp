#include "editor/tools/SelectedArea.h"

#include <algorithm>
#include <numeric>

namespace quarters {

namespace {

/// Moves the area by as little as will bring it inside the bounds, if it fits there.
QRect keptInside(QRect area, const QRect& bounds)
{
    area.moveLeft(std::max(bounds.left(), std::min(area.left(), bounds.right() - area.width() + 1)));
    area.moveTop(std::max(bounds.top(), std::min(area.top(), bounds.bottom() - area.height() + 1)));
    return area;
}

} // namespace

void SelectedArea::select(const QRect& area)
{
    m_area = area;
    m_floating.reset();
}

Clip SelectedArea::contents(const LayeredDrawing& drawing) const
{
    return m_floating ? m_floating->contents : Clip::of(drawing, m_area, m_layering);
}

void SelectedArea::moveTo(LayeredDrawing& drawing, Cell topLeft)
{
    const Floating& floating = lift(drawing);
    m_area.moveTopLeft(pointOf(topLeft));
    layDown(drawing, floating);
}

void SelectedArea::reshape(LayeredDrawing& drawing, Reshape how)
{
    Floating& floating = lift(drawing);
    floating.contents = reshaped(std::move(floating.contents), how, m_layering);
    if (const QSize size = floating.contents.size; size != m_area.size()) {
        const int shift = (m_area.width() - size.width()) / 2;
        m_area = keptInside({m_area.topLeft() + QPoint(shift, -shift), size}, drawing.area());
    }
    layDown(drawing, floating);
}

void SelectedArea::erase(LayeredDrawing& drawing)
{
    drawing = lift(drawing).under.before();
    m_floating.reset();
}

void SelectedArea::paste(LayeredDrawing& drawing, Clip contents, Cell topLeft)
{
    m_area = keptInside({pointOf(topLeft), contents.size}, drawing.area());
    std::vector<std::size_t> seats(contents.starts.size());
    std::iota(seats.begin(), seats.end(), drawing.starts.size());
    Placer under(drawing, m_layering);
    for (PlacedSymbol& placed : contents.symbols)
        placed.layer = under.layerFor(placed.symbol, placed.layer == groundLayer);
    layDown(drawing, m_floating.emplace(Floating{std::move(under), std::move(contents), std::move(seats)}));
}

SelectedArea::Floating& SelectedArea::lift(const LayeredDrawing& drawing)
{
    if (m_floating)
        return *m_floating;
    LayeredDrawing under = drawing;
    eraseArea(under, m_area, m_layering);
    for (CellGrid& layer : under.layers) // Every move starts from a copy of it.
        layer.share();
    std::vector<std::size_t> seats;
    for (std::size_t seat = 0; seat < drawing.starts.size(); ++seat) {
        if (m_area.contains(pointOf(drawing.starts[seat].cell)))
            seats.push_back(seat);
    }
    return m_floating.emplace(Floating{{std::move(under), m_layering}, contents(drawing), std::move(seats)});
}

void SelectedArea::layDown(LayeredDrawing& drawing, const Floating& floating) const
{
    const Cell at = cellOf(m_area.topLeft());
    drawing = floating.under.before();
    // All the room is made first, so that things which float together do not replace each other.
    for (const auto& [layer, cell, symbol] : floating.contents.symbols)
        floating.under.makeRoom(drawing, {layer, cell + at, symbol});
    for (const auto& [layer, cell, symbol] : floating.contents.symbols)
        floating.under.put(drawing, {layer, cell + at, symbol});
    for (std::size_t index = 0; index < floating.contents.starts.size(); ++index) {
        const StartCell& start = floating.contents.starts[index];
        drawing.starts.insert(drawing.starts.begin() + static_cast<std::ptrdiff_t>(floating.seats[index]),
                              {start.cell + at, start.heading});
    }
}

} // namespace quarters
