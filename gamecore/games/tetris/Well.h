// The well and the cells locked in it. Row 0 is the top visible one; hidden rows lie above it.
#pragma once

#include "gamecore/games/tetris/Piece.h"

#include <bitset>
#include <span>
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
    static constexpr char thing = '@';

    static constexpr int blockKind = 0;

    /// What a level with things, or with a stack that fades, knows of a filled cell.
    struct Mark {
        std::int16_t kind = blockKind;
        std::int16_t hitsLeft = 0;
        std::int32_t id = 0;
        std::int32_t filledAt = 0;
    };

    Well(int width, int height, int hiddenRows = maxHiddenRows);

    int width() const { return m_width; }
    int height() const { return m_height; }
    int hiddenRows() const { return m_hiddenRows; }
    /// The highest row with a locked cell; the height if there is none.
    int top() const { return m_top; }
    bool isEmpty() const { return m_top == m_height; }

    Row row(int y) const { return m_rows[y + m_hiddenRows]; }
    /// The rows from the top() down.
    std::span<const Row> stack() const { return std::span(m_rows).subspan(m_top + m_hiddenRows); }
    Row fullRow() const { return (Row{1} << m_width) - 1; }
    char at(Cell cell) const { return m_letters[offsetOf(cell.y) + cell.x]; }
    bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.x < m_width && cell.y >= -m_hiddenRows && cell.y < m_height;
    }
    bool isFull(int y) const { return row(y) == fullRow(); }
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
    void fill(const Piece& piece);
    /// Whether a row is one of the garbageRows().
    bool isToBeDug(int y) const { return m_garbageRows[y + m_hiddenRows]; }
    void setToBeDug(int y, bool isToBeDug) { m_garbageRows[y + m_hiddenRows] = isToBeDug; }
    /// Pushes everything up by a row with one gap, which counts among the garbageRows() if it is to be dug.
    /// False if that pushes cells out at the top.
    bool raise(int gap, bool isToBeDug);
    /// Removes the full rows in that range, and gives where they were, top first. A row with a thing in it
    /// stays, and loses only its blocks.
    std::vector<int> clearFullRows(int first, int last);
    /// Fills in a piece and clears its rows.
    std::vector<int> lock(const Piece& piece);

    // Plain games keep no marks, which makes their wells quicker to copy. All that follows needs them.
    void keepMarks(int kinds);
    bool hasMarks() const { return !m_marks.empty(); }
    /// The time is in ticks, or in a puzzle in pieces.
    void setTime(std::int64_t now) { m_now = static_cast<std::int32_t>(now); }
    const Mark& markAt(Cell cell) const { return m_marks[offsetOf(cell.y) + cell.x]; }
    int ageAt(Cell cell) const { return m_now - markAt(cell).filledAt; }
    int countOf(int kind) const { return m_counts[kind]; }
    int thingCount() const;
    bool hasBlockIn(int y) const;
    /// With the kind of blocks, it leaves a block when its row has cleared.
    void fillWithThing(Cell cell, int kind, int hits);
    void hit(Cell cell) { --m_marks[offsetOf(cell.y) + cell.x].hitsLeft; }
    void makeEmpty(Cell cell);
    void makeEmpty();

private:
    int offsetOf(int y) const { return (y + m_hiddenRows) * m_width; }
    void removeRow(int y);
    void removeBlocksIn(int y);
    void findTop();
    void mark(Cell cell, int kind, int hits);
    /// Takes that row's marks out, and puts blank ones in at the other.
    void moveMarks(int from, int to);

    int m_width;
    int m_height;
    int m_hiddenRows;
    int m_top;
    std::vector<Row> m_rows;
    std::string m_letters;
    std::bitset<maxHeight + maxHiddenRows> m_garbageRows; ///< From the top of the hidden rows.
    std::vector<Mark> m_marks;
    std::vector<int> m_counts; ///< By kind.
    std::int32_t m_now = 0;
    std::int32_t m_lastId = 0; ///< 0 is the id of an empty cell.
};

} // namespace quarters::tetris
