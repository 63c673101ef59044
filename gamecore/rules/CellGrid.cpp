#include "gamecore/rules/CellGrid.h"

#include <algorithm>

namespace quarters {

CellGrid::CellGrid(int width, int height)
    : m_width(width)
    , m_height(height)
    , m_cells(static_cast<std::size_t>(width) * height, empty)
{
}

CellGrid CellGrid::fromRows(const std::vector<std::string>& rows)
{
    CellGrid grid = fromSymbols(rows);
    std::ranges::replace_if(grid.m_cells, [](char symbol) { return symbol != solid; }, empty);
    return grid;
}

CellGrid CellGrid::fromSymbols(const std::vector<std::string>& rows)
{
    std::size_t width = 0;
    for (const std::string& row : rows)
        width = std::max(width, row.size());
    CellGrid grid(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < grid.height(); ++y)
        std::ranges::replace_copy(rows[y], grid.m_cells.begin() + y * grid.width(), ' ', empty);
    return grid;
}

std::vector<std::string> CellGrid::toRows() const
{
    std::vector<std::string> rows(m_height);
    for (int y = 0; y < m_height; ++y)
        rows[y] = row(y);
    return rows;
}

Cells CellGrid::cellsWith(char symbol) const
{
    Cells cells;
    for (auto at = m_cells.find(symbol); at != std::string::npos; at = m_cells.find(symbol, at + 1))
        cells.push_back({static_cast<int>(at) % m_width, static_cast<int>(at) / m_width});
    return cells;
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

CellGrid CellGrid::part(Cell first, int width, int height) const
{
    CellGrid grid(width, height);
    const int left = std::max(0, first.x);
    const int length = std::min(m_width, first.x + width) - left;
    for (int y = std::max(0, first.y); length > 0 && y < std::min(m_height, first.y + height); ++y)
        row(y).copy(&grid.m_cells[(y - first.y) * width + left - first.x], length, left);
    return grid;
}

CellGrid CellGrid::resized(int width, int height, Anchor anchor) const
{
    return part({0, anchor == Anchor::Bottom ? m_height - height : 0}, width, height);
}

CellGrid CellGrid::cropped(Anchor anchor) const
{
    int width = 0;
    int height = 0;
    for (int y = 0; y < m_height; ++y) {
        if (const std::size_t last = row(y).find_last_not_of(empty); last != std::string_view::npos) {
            width = std::max(width, static_cast<int>(last) + 1);
            height = std::max(height, anchor == Anchor::Bottom ? m_height - y : y + 1);
        }
    }
    return resized(width, height, anchor);
}

} // namespace quarters
