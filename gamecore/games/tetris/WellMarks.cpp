// The part of the Well that only levels with things, or with a stack that fades, need.
#include "gamecore/games/tetris/Well.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>

namespace quarters::tetris {

void Well::keepMarks(int kinds)
{
    m_marks.resize(m_letters.size());
    m_counts.resize(kinds);
}

int Well::thingCount() const
{
    return std::reduce(m_counts.begin() + 1, m_counts.end());
}

bool Well::hasBlockIn(int y) const
{
    return std::ranges::any_of(std::string_view(m_letters).substr(offsetOf(y), m_width),
                               [](char letter) { return letter != empty && letter != thing; });
}

void Well::fillWithThing(Cell cell, int kind, int hits)
{
    fill(cell, thing);
    mark(cell, kind, hits);
}

void Well::makeEmpty(Cell cell)
{
    Mark& old = m_marks[offsetOf(cell.y) + cell.x];
    --m_counts[old.kind];
    old = {};
    m_letters[offsetOf(cell.y) + cell.x] = empty;
    m_rows[cell.y + m_hiddenRows] &= ~(Row{1} << cell.x);
    if (row(cell.y) == 0) {
        setToBeDug(cell.y, false);
        findTop();
    }
}

void Well::makeEmpty()
{
    std::ranges::fill(m_rows, 0);
    std::ranges::fill(m_letters, empty);
    std::ranges::fill(m_marks, Mark());
    std::ranges::fill(m_counts, 0);
    m_garbageRows.reset();
    m_top = m_height;
}

void Well::removeBlocksIn(int y)
{
    for (Cell cell{0, y}; cell.x < m_width; ++cell.x) {
        if (at(cell) != thing)
            makeEmpty(cell);
        else if (markAt(cell).kind == blockKind)
            fill(cell, garbage);
    }
    setToBeDug(y, false);
}

void Well::mark(Cell cell, int kind, int hits)
{
    Mark& own = m_marks[offsetOf(cell.y) + cell.x];
    m_counts[own.kind] -= own.id != 0 ? 1 : 0;
    ++m_counts[kind];
    m_lastId = m_lastId % std::numeric_limits<std::int32_t>::max() + 1;
    own = {static_cast<std::int16_t>(kind), static_cast<std::int16_t>(hits), m_lastId, m_now};
}

void Well::moveMarks(int from, int to)
{
    for (const Mark& gone : std::span(m_marks).subspan(offsetOf(from), m_width))
        m_counts[gone.kind] -= gone.id != 0 ? 1 : 0;
    m_marks.erase(m_marks.begin() + offsetOf(from), m_marks.begin() + offsetOf(from + 1));
    m_marks.insert(m_marks.begin() + offsetOf(to), m_width, Mark());
}

} // namespace quarters::tetris
