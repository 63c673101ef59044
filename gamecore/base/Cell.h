// A place on a grid, counted from the top left with y down.
#pragma once

#include <compare>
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

} // namespace quarters
