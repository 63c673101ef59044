#include "gamecore/rules/CellGrid.h"

#include <algorithm>
#include <utility>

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
    for (auto at = symbols().find(symbol); at != std::string::npos; at = symbols().find(symbol, at + 1))
        cells.push_back({static_cast<int>(at) % m_width, static_cast<int>(at) / m_width});
    return cells;
}

// Most of a layer is empty, and comparing many cells at once is far quicker than looking at each.
Cells CellGrid::filledCells() const
{
    constexpr int stretch = 32;
    const std::string emptyRow(m_width, empty);
    Cells cells;
    for (int y = 0; y < m_height; ++y) {
        const std::string_view line = row(y);
        for (int first = line == emptyRow ? m_width : 0; first < m_width; first += stretch) {
            if (emptyRow.starts_with(line.substr(first, stretch)))
                continue;
            for (int x = first; x < std::min(first + stretch, m_width); ++x) {
                if (line[x] != empty)
                    cells.push_back({x, y});
            }
        }
    }
    return cells;
}

CellGrid CellGrid::part(Cell first, int width, int height) const
{
    if (first == Cell() && width == m_width && height == m_height)
        return *this;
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
    const std::string emptyRow(m_width, empty);
    int width = 0;
    int height = 0;
    for (int y = 0; y < m_height; ++y) {
        if (row(y) == emptyRow)
            continue;
        height = std::max(height, anchor == Anchor::Bottom ? m_height - y : y + 1);
        if (row(y).substr(width) != std::string_view(emptyRow).substr(width))
            width = static_cast<int>(row(y).find_last_not_of(empty)) + 1;
    }
    return resized(width, height, anchor);
}

void CellGrid::share()
{
    if (!m_sharedCells)
        m_sharedCells = std::make_shared<const std::string>(std::exchange(m_cells, {}));
}

void CellGrid::stopSharing()
{
    m_cells = *m_sharedCells;
    m_sharedCells.reset();
}

bool operator==(const CellGrid& a, const CellGrid& b)
{
    const bool areShared = a.m_sharedCells && a.m_sharedCells == b.m_sharedCells;
    return a.m_width == b.m_width && a.m_height == b.m_height && (areShared || a.symbols() == b.symbols());
}

} // namespace quarters
