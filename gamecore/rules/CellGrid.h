// A drawing with one symbol in each cell: walls, a start board, a formation.
#pragma once

#include "gamecore/base/Cell.h"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace quarters {

/// The edge that a drawing clings to when its arena is taller than it is. It always clings left.
enum class Anchor : std::uint8_t { Top, Bottom };

class CellGrid {
public:
    // Every drawing has these two symbols. Its rule's palette may add more.
    static constexpr char empty = '.';
    static constexpr char solid = '#';

    CellGrid() = default;
    CellGrid(int width, int height);

    /// '#' is filled and anything else empty. Short rows are padded.
    static CellGrid fromRows(const std::vector<std::string>& rows);
    /// Keeps every symbol. Only '.' and a space are empty.
    static CellGrid fromSymbols(const std::vector<std::string>& rows);
    std::vector<std::string> toRows() const;

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.x < m_width && cell.y < m_height;
    }

    /// Empty outside the grid.
    char at(Cell cell) const { return contains(cell) ? symbols()[cell.y * m_width + cell.x] : empty; }
    /// Does nothing outside the grid.
    void set(Cell cell, char symbol)
    {
        if (!contains(cell))
            return;
        if (m_sharedCells)
            stopSharing();
        m_cells[cell.y * m_width + cell.x] = symbol;
    }
    /// In reading order.
    Cells cellsWith(char symbol) const;
    /// Every cell's symbol, in reading order.
    std::string_view symbols() const { return m_sharedCells ? *m_sharedCells : m_cells; }

    /// A cell is filled if it holds any symbol.
    bool isFilled(Cell cell) const { return at(cell) != empty; }
    void setFilled(Cell cell, bool filled) { set(cell, filled ? solid : empty); }
    Cells filledCells() const;

    /// That much of it, from that cell on. What lies outside the grid is empty.
    CellGrid part(Cell first, int width, int height) const;
    /// Padded or cut to that size.
    CellGrid resized(int width, int height, Anchor anchor) const;
    /// Without padding: the smallest grid that resized() turns into the same drawing.
    CellGrid cropped(Anchor anchor) const;

    /// From now on its copies share its cells until they are changed, so copying and comparing cost nothing.
    /// That is for the many large layers that an editor and its history hold.
    void share();

    friend bool operator==(const CellGrid& a, const CellGrid& b);

private:
    void stopSharing();
    std::string_view row(int y) const { return symbols().substr(y * m_width, m_width); }

    int m_width = 0;
    int m_height = 0;
    std::string m_cells; ///< It is empty while the cells are shared.
    std::shared_ptr<const std::string> m_sharedCells;
};

} // namespace quarters
