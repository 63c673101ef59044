// A well as the search sees it: a word for each column, with bit 0 on the floor.
#pragma once

#include "gamecore/base/Cell.h"

#include <array>
#include <bit>
#include <cstdint>

namespace quarters::tetris::search {

using Column = std::uint32_t;

inline constexpr int maxWidth = 16;
inline constexpr int maxHeight = 26; ///< The rest of a Column is for pieces above the well.
inline constexpr int shapeCount = 7;
inline constexpr int shapeI = 0;
inline constexpr int shapeT = 2;
inline constexpr int noShape = shapeCount;

/// A shape turned one way, counted from the bottom left of the smallest rectangle round it, with y up.
struct Block {
    int width = 0;
    std::array<Cell, 4> cells{};
    std::array<Column, 4> columns{};
    Cell middle;                                ///< The middle of the box that it turns in.
    std::array<std::array<Cell, 5>, 2> kicks{}; ///< The shifts that a turn tries: clockwise, and back.
};

struct Figure {
    std::array<Block, 4> turned;
    int distinctTurns = 4; ///< After this many it looks as it did.
    Cell entrance;
};

/// The size of the well and the way that pieces move in it.
struct Geometry {
    int width = 0;
    int height = 0;
    int kicks = 5; ///< How many kicks are tried.
    std::array<Figure, shapeCount> figures;
};

/// Where a piece locks.
struct Move {
    enum Spin : std::uint8_t { Plain, Mini, Full };

    std::uint8_t shape = 0;
    std::uint8_t turns = 0;
    Spin spin = Plain;
    std::uint8_t x = 0;
    std::uint8_t y = 0;

    static constexpr Move of(int shape, int turns, Cell at, Spin spin = Plain)
    {
        return {static_cast<std::uint8_t>(shape), static_cast<std::uint8_t>(turns), spin,
                static_cast<std::uint8_t>(at.x), static_cast<std::uint8_t>(at.y)};
    }
    friend bool operator==(const Move&, const Move&) = default;
};

struct Field {
    static constexpr Column solid = ~Column{0};

    /// The columns beyond the well are solid, so that a loop over all of them needs no width.
    std::array<Column, maxWidth> columns{};

    /// Adds the block, and returns the number of rows that it clears.
    int lock(const Block& block, int x, int y)
    {
        for (int column = 0; column < block.width; ++column)
            columns[x + column] |= block.columns[column] << y;
        Column full = solid;
        for (const Column column : columns)
            full &= column;
        int cleared = 0;
        for (; full != 0; full = (full & (full - 1)) >> 1U, ++cleared) {
            const Column below = (full & -full) - 1;
            for (Column& column : columns) // Shifting with the sign keeps a solid column solid.
                column = (column & below)
                    | (static_cast<Column>(static_cast<std::int32_t>(column) >> 1) & ~below);
        }
        return cleared;
    }

    bool isEmpty() const
    {
        for (const Column column : columns) {
            if (column != 0)
                return column == solid;
        }
        return true;
    }

    friend bool operator==(const Field&, const Field&) = default;
};

inline int heightOf(Column column)
{
    return std::countl_zero(std::uint64_t{1})
        // The added bit avoids a branch for an empty column.
        - std::countl_zero(2 * std::uint64_t{column} + 1);
}

} // namespace quarters::tetris::search
