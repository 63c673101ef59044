#include "gamecore/rules/CellGrid.h"

#include <algorithm>

namespace quarters {

CellGrid::CellGrid(int width, int height)
    : m_width(width)
    , m_height(height)
    , m_cells(static_cast<std::size_t>(width) * height)
{
}

CellGrid CellGrid::fromRows(const std::vector<std::string>& rows)
{
    std::size_t width = 0;
    for (const std::string& row : rows)
        width = std::max(width, row.size());
    CellGrid grid(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x)
            grid.setFilled({x, y}, rows[y][x] == '#');
    }
    return grid;
}

std::vector<std::string> CellGrid::toRows() const
{
    std::vector<std::string> rows(m_height, std::string(m_width, '.'));
    for (const Cell cell : filledCells())
        rows[cell.y][cell.x] = '#';
    return rows;
}

void CellGrid::setFilled(Cell cell, bool filled)
{
    if (contains(cell))
        m_cells[cell.y * m_width + cell.x] = filled ? 1 : 0;
}

Cells CellGrid::filledCells() const
{
    Cells cells;
    for (int y = 0; y < m_height; ++y) {
        for (int x = 0; x < m_width; ++x) {
            if (isFilled({x, y}))
                cells.push_back({x, y});
        }
    }
    return cells;
}

CellGrid CellGrid::resized(int width, int height, Anchor anchor) const
{
    CellGrid grid(width, height);
    const Cell shift{0, anchor == Anchor::Bottom ? height - m_height : 0};
    for (const Cell cell : filledCells())
        grid.setFilled(cell + shift, true);
    return grid;
}

CellGrid CellGrid::cropped(Anchor anchor) const
{
    int width = 0;
    int height = 0;
    for (const Cell cell : filledCells()) {
        width = std::max(width, cell.x + 1);
        height = std::max(height, anchor == Anchor::Bottom ? m_height - cell.y : cell.y + 1);
    }
    return resized(width, height, anchor);
}

} // namespace quarters
