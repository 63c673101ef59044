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
    return cell.x < 0 || cell.x >= m_width || cell.y < -m_hiddenRows || cell.y >= m_height
        || at(cell) != empty;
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
    if (letter == garbage)
        m_garbageRows.set(cell.y + m_hiddenRows);
}

void Well::fillAtStart(Cell cell, char letter)
{
    fill(cell, letter);
    m_garbageRows.set(cell.y + m_hiddenRows);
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
    return hadRoom;
}

std::vector<int> Well::lock(const Piece& piece)
{
    for (const Cell cell : piece.cells())
        fill(cell, letterOf(piece.shape));

    // From the top down, since removing a row moves only those above it.
    std::vector<int> cleared;
    for (int y = piece.top(); y <= piece.bottom(); ++y) {
        if (row(y) == fullRow()) {
            removeRow(y);
            cleared.push_back(y);
        }
    }
    while (m_top < m_height && row(m_top) == 0)
        ++m_top;
    return cleared;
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
}

} // namespace quarters::tetris
