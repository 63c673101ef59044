// The size of a grid and what happens at its edges.
#pragma once

#include "gamecore/grid/Direction.h"

#include <algorithm>
#include <cstdlib>

namespace quarters {

struct Arena {
    static constexpr int maxSide = 255; ///< Keeps the longest trail within 16 bits.

    int width = 0;
    int height = 0;
    bool wraps = false;

    constexpr bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }

    /// One step on. Past a solid edge that is a cell outside the arena.
    constexpr Cell next(Cell cell, Direction direction) const
    {
        const Cell to = cell + offset(direction);
        if (wraps && !contains(to))
            return {(to.x + width) % width, (to.y + height) % height};
        return to;
    }

    /// The fewest steps between two of its cells, if nothing is in the way.
    int stepsBetween(Cell a, Cell b) const
    {
        const auto along = [this](int apart, int length) {
            return wraps ? std::min(std::abs(apart), length - std::abs(apart)) : std::abs(apart);
        };
        return along(a.x - b.x, width) + along(a.y - b.y, height);
    }

    /// Arrays over an arena have a border one cell wide, so next() of any cell needs no bounds check.
    constexpr int slotCount() const { return (width + 2) * (height + 2); }
    constexpr int slotOf(Cell cell) const { return (cell.y + 1) * (width + 2) + cell.x + 1; }
};

} // namespace quarters
