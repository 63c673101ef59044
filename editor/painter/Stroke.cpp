#include "editor/painter/Stroke.h"

#include "editor/document/Drawing.h"
#include "gamecore/grid/FloodFill.h"

#include <algorithm>
#include <cmath>

namespace quarters {

Cells Symmetry::imagesOf(Cell cell, int width, int height) const
{
    // Any two of the three symmetries bring the third with them.
    const bool all = (leftRight && topBottom) || (halfTurn && (leftRight || topBottom));
    const Cell opposite{width - 1 - cell.x, height - 1 - cell.y};
    Cells images{cell};
    const auto add = [&](bool wanted, Cell image) {
        if ((wanted || all) && std::ranges::find(images, image) == images.end())
            images.push_back(image);
    };
    add(halfTurn, opposite);
    add(leftRight, {opposite.x, cell.y});
    add(topBottom, {cell.x, opposite.y});
    return images;
}

Cells lineBetween(Cell from, Cell to)
{
    const Cell span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    Cells cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto along
            = [&](int length) { return static_cast<int>(std::lround(1.0 * length * step / steps)); };
        cells.push_back(from + Cell{along(span.x), along(span.y)});
    }
    return cells;
}

Stroke::Stroke(const Rule& rule, const RuleValues& values, Brush brush, Cell from)
    : m_rule(rule)
    , m_brush(brush)
    , m_before(values.at(rule.key))
    , m_untouched(drawingOf(rule, values))
    , m_drawing(m_untouched)
    , m_from(from)
    , m_last(from)
{
    m_brush.erases = brush.erases || brush.tool == Tool::Eraser;
}

RuleValue Stroke::moveTo(Cell cell)
{
    if (m_rule.kind == RuleKind::Cells)
        return placedAt(cell);
    switch (m_brush.tool) {
    case Tool::Pencil:
    case Tool::Eraser:
        paint(lineBetween(m_last, cell));
        break;
    case Tool::Line:
        m_drawing = m_untouched;
        paint(lineBetween(m_from, cell));
        break;
    case Tool::Rectangle:
        m_drawing = m_untouched;
        paint(rectangleTo(cell));
        break;
    case Tool::Fill:
        for (const Cell start : m_brush.symmetry.imagesOf(cell, m_drawing.width(), m_drawing.height())) {
            for (const Cell reached : regionAround(start))
                m_drawing.setFilled(reached, !m_brush.erases);
        }
        break;
    }
    m_last = cell;
    return m_drawing;
}

void Stroke::paint(const Cells& cells)
{
    for (const Cell cell : cells) {
        for (const Cell image : m_brush.symmetry.imagesOf(cell, m_drawing.width(), m_drawing.height()))
            m_drawing.setFilled(image, !m_brush.erases);
    }
}

Cells Stroke::rectangleTo(Cell corner) const
{
    const Cell a = inside(m_from);
    const Cell b = inside(corner);
    Cells cells;
    for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
        for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) {
            if (m_brush.solid || x == a.x || x == b.x || y == a.y || y == b.y)
                cells.push_back({x, y});
        }
    }
    return cells;
}

/// The cells that the brush has yet to change and that join this one by their sides.
Cells Stroke::regionAround(Cell start) const
{
    const auto isOpen = [this](Cell cell) { return m_drawing.isFilled(cell) == m_brush.erases; };
    FloodFill flood;
    if (m_drawing.contains(start) && isOpen(start))
        flood.run({m_drawing.width(), m_drawing.height()}, start, isOpen);
    return flood.cells();
}

/// Places a new cell or moves the one that was pressed; with no more to place, the nearest.
Cells Stroke::placedAt(Cell cell)
{
    Cells cells = std::get<Cells>(m_before);
    if (m_brush.erases) {
        paint(lineBetween(std::exchange(m_last, cell), cell));
        std::erase_if(cells, [this](Cell placed) { return !m_drawing.isFilled(placed); });
        return cells;
    }

    if (std::ssize(cells) < m_rule.maximum && !m_untouched.isFilled(m_from))
        cells.push_back(m_from);
    const auto moved = std::ranges::min_element(cells, {}, [this](Cell other) {
        return std::abs(other.x - m_from.x) + std::abs(other.y - m_from.y);
    });
    if (moved == cells.end())
        return cells;
    *moved = inside(cell);

    Cells images = m_brush.symmetry.imagesOf(*moved, m_drawing.width(), m_drawing.height());
    if (images.size() < 2 || m_rule.maximum < 2)
        return cells;
    // The moved cell keeps its place in the list, which is its seat.
    images.resize(std::min<std::size_t>(images.size(), m_rule.maximum));
    std::swap(images.front(), images[std::min<std::size_t>(moved - cells.begin(), images.size() - 1)]);
    return images;
}

Cell Stroke::inside(Cell cell) const
{
    return {std::clamp(cell.x, 0, m_drawing.width() - 1), std::clamp(cell.y, 0, m_drawing.height() - 1)};
}

} // namespace quarters
