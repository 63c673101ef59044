#include "gamecore/game/TileBoard.h"

namespace quarters {

void TileBoard::layOut(Point origin, int cellSize, int columns, int rows)
{
    if (origin == m_origin && cellSize == m_cellSize && columns == m_columns && rows == m_rows)
        return;
    m_origin = origin;
    m_cellSize = cellSize;
    m_columns = columns;
    m_rows = rows;
    m_tiles.assign(static_cast<std::size_t>(columns) * rows, Tile{});
    m_changed.clear();
    m_covered.clear();
    m_stamp = 0;
}

void TileBoard::set(Cell cell, Tile tile)
{
    if (cell.x < 0 || cell.y < 0 || cell.x >= m_columns || cell.y >= m_rows || at(cell) == tile)
        return;
    m_tiles[cell.y * m_columns + cell.x] = tile;
    m_changed.push_back(cell);
}

void TileBoard::cover(Cell cell, Tile tile)
{
    m_covered.emplace_back(cell, at(cell));
    set(cell, tile);
}

void TileBoard::uncover()
{
    for (; !m_covered.empty(); m_covered.pop_back())
        set(m_covered.back().first, m_covered.back().second);
}

Rect TileBoard::areaOf(Cell cell) const
{
    return {m_origin.x + cell.x * m_cellSize, m_origin.y + cell.y * m_cellSize, m_cellSize, m_cellSize};
}

} // namespace quarters
