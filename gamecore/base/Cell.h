// A place on a grid, counted from the top left with y down.
#pragma once

#include <compare>
#include <cstdlib>
#include <vector>

namespace quarters {

struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

using Cells = std::vector<Cell>;

/// How many steps along rows and columns lead from one cell to the other.
inline int stepsBetween(Cell a, Cell b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

} // namespace quarters
