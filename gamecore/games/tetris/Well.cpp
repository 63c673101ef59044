#include "gamecore/games/tetris/Well.h"

namespace quarters::tetris {

Well::Well(int width, int height, int hiddenRows)
    : m_width(width)
    , m_height(height)
    , m_hiddenRows(hiddenRows)
    , m_top(height)
    , m_rows(height + m_hiddenRows)
    , m_letters(offsetOf(height), empty)
{
}

bool Well::isFilled(Cell cell) const
{
    return !contains(cell) || at(cell) != empty;
}

bool Well::hasOverhang() const
{
    for (int y = m_top + 1; y < m_height; ++y) {
        if ((row(y - 1) & ~row(y)) != 0)
            return true;
    }
    return false;
}

std::vector<std::string> Well::lettersFrom(int firstRow) const
{
    std::vector<std::string> lines;
    for (int y = firstRow; y < m_height; ++y)
        lines.push_back(m_letters.substr(offsetOf(y), m_width));
    return lines;
}

int Well::roomBelow(const Piece& piece) const
{
    int rows = std::max(0, m_top - 1 - piece.bottom());
    while (fits(piece.moved({0, rows + 1})))
        ++rows;
    return rows;
}

Piece Well::entering(Shape shape) const
{
    const Piece above{.shape = shape, .box = {(m_width - boxSizeOf(shape)) / 2, -2}};
    const Piece inside = above.moved({0, 1});
    return fits(above) && fits(inside) ? inside : above;
}

void Well::fill(Cell cell, char letter)
{
    m_rows[cell.y + m_hiddenRows] |= Row{1} << cell.x;
    m_letters[offsetOf(cell.y) + cell.x] = letter;
    m_top = std::min(m_top, cell.y);
    if (hasMarks())
        mark(cell, blockKind, 0);
}

void Well::fill(const Piece& piece)
{
    for (const Cell cell : piece.cells())
        fill(cell, letterOf(piece.shape));
}

bool Well::raise(int gap, bool isToBeDug)
{
    const bool hadRoom = m_top > -m_hiddenRows;
    m_rows.erase(m_rows.begin());
    m_rows.push_back(fullRow() & ~(Row{1} << gap));
    m_letters.erase(0, m_width);
    m_letters.append(m_width, garbage)[offsetOf(m_height - 1) + gap] = empty;
    m_garbageRows >>= 1;
    m_garbageRows.set(m_height - 1 + m_hiddenRows, isToBeDug);
    m_top -= hadRoom ? 1 : 0;
    if (hasMarks()) {
        moveMarks(-m_hiddenRows, m_height - 1);
        for (Cell cell{0, m_height - 1}; cell.x < m_width; ++cell.x) {
            if (cell.x != gap)
                mark(cell, blockKind, 0);
        }
    }
    return hadRoom;
}

std::vector<int> Well::lock(const Piece& piece)
{
    fill(piece);
    return clearFullRows(piece.top(), piece.bottom());
}

std::vector<int> Well::clearFullRows(int first, int last)
{
    // From the top down, since removing a row moves only those above it.
    std::vector<int> cleared;
    for (int y = first; y <= last; ++y) {
        if (isFull(y)) {
            const bool stays = std::string_view(m_letters).substr(offsetOf(y), m_width).find(thing)
                != std::string_view::npos;
            stays ? removeBlocksIn(y) : removeRow(y);
            cleared.push_back(y);
        }
    }
    findTop();
    return cleared;
}

void Well::findTop()
{
    while (m_top < m_height && row(m_top) == 0)
        ++m_top;
}

void Well::removeRow(int y)
{
    m_rows.erase(m_rows.begin() + y + m_hiddenRows);
    m_rows.insert(m_rows.begin(), 0);
    m_letters.erase(offsetOf(y), m_width);
    m_letters.insert(0, m_width, empty);
    const auto above = ~(~decltype(m_garbageRows)() << (y + m_hiddenRows));
    m_garbageRows.reset(y + m_hiddenRows);
    m_garbageRows = (m_garbageRows & ~above) | (m_garbageRows & above) << 1;
    if (hasMarks())
        moveMarks(y, -m_hiddenRows);
}

} // namespace quarters::tetris
