// A list of cells in which each may say which way it faces: where snakes start.
#pragma once

#include "gamecore/base/Cell.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace quarters {

enum class Direction : std::uint8_t; // Rules only carry it. Its meaning is in grid/Direction.h.

/// What files call each Direction.
inline constexpr std::array<std::string_view, 4> headingKeys{"up", "right", "down", "left"};

struct StartCell {
    Cell cell;
    std::optional<Direction> heading; ///< Without one, the game chooses.

    friend bool operator==(const StartCell&, const StartCell&) = default;
};

/// It is a Cells, so that code which knows of no headings reads and writes it as before.
struct HeadedCells : Cells {
    using Cells::Cells;
    HeadedCells(Cells cells) : Cells(std::move(cells)) {}

    std::vector<std::optional<Direction>> headings; ///< For each cell, or for the first few.

    std::optional<Direction> headingOf(std::size_t index) const
    {
        return index < std::min(size(), headings.size()) ? headings[index] : std::nullopt;
    }

    friend bool operator==(const HeadedCells&, const HeadedCells&) = default;
};

} // namespace quarters
