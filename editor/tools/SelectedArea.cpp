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

Drawing SelectedArea::contents(const Drawing& drawing) const
{
    return m_floating ? m_floating->contents : partOf(drawing, m_area);
}

void SelectedArea::moveTo(Drawing& drawing, Cell topLeft)
{
    lift(drawing);
    m_area.moveTopLeft(pointOf(topLeft));
    layDown(drawing);
}

void SelectedArea::reshape(Drawing& drawing, Reshape how)
{
    lift(drawing);
    m_floating->contents = reshaped(m_floating->contents, how);
    if (const QSize size = areaOf(m_floating->contents.cells).size(); size != m_area.size()) {
        const int shift = (m_area.width() - size.width()) / 2;
        m_area = keptInside({m_area.topLeft() + QPoint(shift, -shift), size}, areaOf(drawing.cells));
    }
    layDown(drawing);
}

void SelectedArea::erase(Drawing& drawing)
{
    lift(drawing);
    drawing = m_floating->under;
    m_floating.reset();
}

void SelectedArea::paste(Drawing& drawing, Drawing contents, Cell topLeft)
{
    m_area = keptInside(areaOf(contents.cells).translated(pointOf(topLeft)), areaOf(drawing.cells));
    std::vector<std::size_t> seats(contents.starts.size());
    std::iota(seats.begin(), seats.end(), drawing.starts.size());
    m_floating = {drawing, std::move(contents), std::move(seats)};
    layDown(drawing);
}

void SelectedArea::lift(const Drawing& drawing)
{
    if (m_floating)
        return;
    m_floating = {drawing, partOf(drawing, m_area), {}};
    eraseArea(m_floating->under, m_area);
    for (std::size_t seat = 0; seat < drawing.starts.size(); ++seat) {
        if (m_area.contains(pointOf(drawing.starts[seat].cell)))
            m_floating->seats.push_back(seat);
    }
}

void SelectedArea::layDown(Drawing& drawing) const
{
    const Cell at = cellOf(m_area.topLeft());
    drawing = m_floating->under;
    overlayCells(drawing.cells, m_floating->contents.cells, at);
    for (std::size_t index = 0; index < m_floating->seats.size(); ++index) {
        const StartCell& start = m_floating->contents.starts[index];
        drawing.starts.insert(drawing.starts.begin() + static_cast<std::ptrdiff_t>(m_floating->seats[index]),
                              {start.cell + at, start.heading});
    }
}

} // namespace quarters
