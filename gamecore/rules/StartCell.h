// Where snakes start, and which way they face.
#pragma once

#include "gamecore/base/Cell.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace quarters {

enum class Direction : std::uint8_t; // Rules only carry it. Its meaning is in grid/Direction.h.

/// What files call each Direction.
inline constexpr std::array<std::string_view, 4> headingKeys{"up", "right", "down", "left"};

struct StartCell {
    Cell cell;
    std::optional<Direction> heading; ///< Without one, the game chooses.

    friend bool operator==(const StartCell&, const StartCell&) = default;
};

using Starts = std::vector<StartCell>;

} // namespace quarters
