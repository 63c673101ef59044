// The well and the cells locked in it. Row 0 is the top visible one; hidden rows lie above it.
#pragma once

#include "gamecore/games/tetris/Piece.h"

#include <bitset>
#include <string>
#include <vector>

namespace quarters::tetris {

class Well {
public:
    static constexpr int maxWidth = 60; ///< A Row holds this many cells and the walls beside them.
    static constexpr int maxHeight = 100;
    static constexpr int maxHiddenRows = 20;

    // A cell is one of these, or the letter of the piece that left it.
    static constexpr char empty = '.';
    static constexpr char garbage = '#';

    Well(int width, int height, int hiddenRows = maxHiddenRows);

    int width() const { return m_width; }
    int height() const { return m_height; }
    int hiddenRows() const { return m_hiddenRows; }
    /// The highest row with a locked cell; the height if there is none.
    int top() const { return m_top; }
    bool isEmpty() const { return m_top == m_height; }

    Row row(int y) const { return m_rows[y + m_hiddenRows]; }
    Row fullRow() const { return (Row{1} << m_width) - 1; }
    char at(Cell cell) const { return m_letters[offsetOf(cell.y) + cell.x]; }
    /// Walls and floor count as filled.
    bool isFilled(Cell cell) const;
    /// Whether any empty cell lies under a filled one.
    bool hasOverhang() const;
    /// How many of the rows that were there at the start are left.
    int garbageRows() const { return static_cast<int>(m_garbageRows.count()); }
    /// The rows from that one down to the floor.
    std::vector<std::string> lettersFrom(int firstRow) const;

    bool fits(const Piece& piece) const
    {
        if (piece.left() < 0 || piece.right() >= m_width || piece.top() < -m_hiddenRows
            || piece.bottom() >= m_height)
            return false;
        for (int y = std::max(piece.top(), m_top); y <= piece.bottom(); ++y) {
            if ((row(y) & piece.rowAt(y)) != 0)
                return false;
        }
        return true;
    }

    /// How many rows a piece that fits can fall.
    int roomBelow(const Piece& piece) const;
    Piece landed(const Piece& piece) const { return piece.moved({0, roomBelow(piece)}); }
    /// Where a new piece starts: just above the well, and then a row lower if it can.
    /// It does not fit if the stack is in the way.
    Piece entering(Shape shape) const;

    void fill(Cell cell, char letter);
    /// Its row counts as garbage, whatever the letter.
    void fillAtStart(Cell cell, char letter);
    /// Pushes everything up by a row with one gap, which counts among the garbageRows() if it is to be dug.
    /// False if that pushes cells out at the top.
    bool raise(int gap, bool isToBeDug);
    /// Locks a piece and removes the rows that it completes. Gives where they were, top first.
    std::vector<int> lock(const Piece& piece);

private:
    int offsetOf(int y) const { return (y + m_hiddenRows) * m_width; }
    void removeRow(int y);

    int m_width;
    int m_height;
    int m_hiddenRows;
    int m_top;
    std::vector<Row> m_rows;
    std::string m_letters;
    std::bitset<maxHeight + maxHiddenRows> m_garbageRows; ///< From the top of the hidden rows.
};

} // namespace quarters::tetris
