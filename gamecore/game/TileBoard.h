// A frame's grid of tiles. It lasts from one frame to the next and notes which cells changed, so
// that only those are repainted.
#pragma once

#include "gamecore/base/Cell.h"
#include "gamecore/game/Geometry.h"
#include "gamecore/game/Tile.h"

#include <cstdint>
#include <utility>
#include <vector>

namespace quarters {

class TileBoard {
public:
    /// Empties the board and its stamp, unless it already has this layout.
    void layOut(Point origin, int cellSize, int columns, int rows);

    /// Does nothing outside the board.
    void set(Cell cell, Tile tile);
    /// Sets a tile for one picture only: uncover() brings back what was there.
    void cover(Cell cell, Tile tile);
    void uncover();
    const Tile& at(Cell cell) const { return m_tiles[cell.y * m_columns + cell.x]; }

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    int cellSize() const { return m_cellSize; }
    Rect area() const { return {m_origin.x, m_origin.y, m_columns * m_cellSize, m_rows * m_cellSize}; }
    Rect areaOf(Cell cell) const;

    const Cells& changedCells() const { return m_changed; }
    void forgetChanges() { m_changed.clear(); }

    /// A game with a large board leaves a mark here, so that next time it can set only what is new.
    std::uint64_t stamp() const { return m_stamp; }
    void setStamp(std::uint64_t stamp) { m_stamp = stamp; }

private:
    Point m_origin;
    int m_cellSize = 0;
    int m_columns = 0;
    int m_rows = 0;
    std::vector<Tile> m_tiles;
    Cells m_changed;
    std::vector<std::pair<Cell, Tile>> m_covered;
    std::uint64_t m_stamp = 0;
};

} // namespace quarters
