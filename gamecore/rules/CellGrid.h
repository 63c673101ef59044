// A drawing of filled and empty cells: walls, a start board, a formation.
#pragma once

#include "gamecore/base/Cell.h"

#include <cstdint>
#include <string>
#include <vector>

namespace quarters {

/// The edge that a drawing clings to when its arena is taller than it is. It always clings left.
enum class Anchor : std::uint8_t { Top, Bottom };

class CellGrid {
public:
    CellGrid() = default;
    CellGrid(int width, int height);

    /// '#' is filled and anything else empty. Short rows are padded.
    static CellGrid fromRows(const std::vector<std::string>& rows);
    std::vector<std::string> toRows() const;

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.x < m_width && cell.y < m_height;
    }

    /// False outside the grid.
    bool isFilled(Cell cell) const { return contains(cell) && m_cells[cell.y * m_width + cell.x] != 0; }
    /// Does nothing outside the grid.
    void setFilled(Cell cell, bool filled);
    Cells filledCells() const;

    /// Padded or cut to that size.
    CellGrid resized(int width, int height, Anchor anchor) const;
    /// Without padding: the smallest grid that resized() turns into the same drawing.
    CellGrid cropped(Anchor anchor) const;

    friend bool operator==(const CellGrid&, const CellGrid&) = default;

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<std::uint8_t> m_cells;
};

} // namespace quarters
