// A shooter's field as a level's things see it. Their places and sizes are measured in cells, and the game's
// own flyers in pixels.
#pragma once

#include "gamecore/base/Cell.h"
#include "gamecore/base/Fixed.h"

namespace quarters::flyers {

struct Box {
    Vector center;
    Vector half; ///< Half its width and half its height.
    Fixed bevel; ///< How much is cut off each corner of something round.

    static constexpr Box at(Vector topLeft, int size)
    {
        const Fixed half = Fixed::fromRaw(std::int64_t{size} * Fixed::rawOne / 2);
        return {topLeft + Vector{half, half}, {half, half}};
    }

    constexpr Vector topLeft() const { return center - half; }
    constexpr Box movedBy(Vector way) const { return {center + way, half, bevel}; }
    constexpr Box widenedBy(Fixed margin) const { return {center, half + Vector{margin, margin}, bevel}; }
    /// The first and the last of the cells that it reaches into.
    constexpr Cell firstCell() const { return cellAt(topLeft()); }
    constexpr Cell lastCell() const
    {
        return cellAt(center + half - Vector{Fixed::fromRaw(1), Fixed::fromRaw(1)});
    }

    static constexpr Cell cellAt(Vector place)
    {
        return {static_cast<int>(place.x.raw() >> 16), static_cast<int>(place.y.raw() >> 16)};
    }
};

class Space {
public:
    enum class Edges : std::uint8_t { Wrap, End };

    Space() = default;
    /// The sizes are in pixels.
    constexpr Space(int width, int height, int cellSize, Edges edges)
        : m_size{Fixed::ratio(width, cellSize), Fixed::ratio(height, cellSize)}
        , m_half(m_size * Fixed::ratio(1, 2))
        , m_board{(width + cellSize - 1) / cellSize, (height + cellSize - 1) / cellSize}
        , m_cellSize(cellSize)
        , m_wraps(edges == Edges::Wrap)
    {
    }

    constexpr Cell board() const { return m_board; }
    Vector size() const { return m_size; }
    int cellSize() const { return m_cellSize; }
    bool wraps() const { return m_wraps; }
    int cellCount() const { return m_board.x * m_board.y; }

    Vector inCells(Vector pixels) const { return {pixels.x / m_cellSize, pixels.y / m_cellSize}; }
    Vector inPixels(Vector cells) const { return cells * m_cellSize; }

    /// Brings back a place that is less than a field's length outside, if the field wraps.
    Vector wrapped(Vector place) const
    {
        return m_wraps ? Vector{wrap(place.x, m_size.x), wrap(place.y, m_size.y)} : place;
    }
    /// The shortest way, which may be across an edge.
    Vector offset(Vector from, Vector to) const { return wrapped(to - from + m_half) - m_half; }

    bool overlap(const Box& a, const Box& b) const
    {
        const Vector apart = offset(a.center, b.center);
        const Vector depth = a.half + b.half - Vector{abs(apart.x), abs(apart.y)};
        return depth.x > 0 && depth.y > 0 && depth.x + depth.y > a.bevel + b.bevel;
    }
    /// Whether all of it is on the field, and whether any of it is.
    bool holds(const Box& box) const
    {
        const Vector apart = box.center - m_half;
        return m_wraps || (abs(apart.x) + box.half.x <= m_half.x && abs(apart.y) + box.half.y <= m_half.y);
    }
    bool shows(const Box& box) const { return m_wraps || overlap(box, {m_half, m_half}); }

    /// Numbers the cells in reading order. It is negative for a cell beyond an edge that does not wrap.
    int slotOf(Cell cell) const
    {
        if (cell.x >= 0 && cell.y >= 0 && cell.x < m_board.x && cell.y < m_board.y)
            return cell.y * m_board.x + cell.x;
        const auto around = [](int number, int size) { return (number % size + size) % size; };
        return m_wraps ? around(cell.y, m_board.y) * m_board.x + around(cell.x, m_board.x) : -1;
    }
    /// Whether the test is true of any cell on the field from the first to the last. It gets each cell's
    /// slot.
    bool anySlot(Cell first, Cell last, auto test) const
    {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if (const int slot = slotOf({x, y}); slot >= 0 && test(slot))
                    return true;
            }
        }
        return false;
    }
    void forEachSlot(Cell first, Cell last, auto action) const
    {
        anySlot(first, last, [&](int slot) {
            action(slot);
            return false;
        });
    }

private:
    static Fixed wrap(Fixed value, Fixed size)
    {
        if (value < 0)
            return value + size;
        return value >= size ? value - size : value;
    }

    Vector m_size;
    Vector m_half;
    Cell m_board;
    int m_cellSize = 1;
    bool m_wraps = false;
};

} // namespace quarters::flyers
