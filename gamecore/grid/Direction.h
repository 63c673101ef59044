// The four ways to move on a grid.
#pragma once

#include "gamecore/base/Cell.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace quarters {

/// Clockwise from the top, as the bits of a tile's sides are.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

constexpr Direction turnedRight(Direction direction)
{
    return static_cast<Direction>((static_cast<int>(direction) + 1) % 4);
}

constexpr Direction opposite(Direction direction)
{
    return turnedRight(turnedRight(direction));
}

constexpr Direction turnedLeft(Direction direction)
{
    return turnedRight(opposite(direction));
}

/// Where a snake with that heading can go: straight on, left and right.
constexpr std::array<Direction, 3> waysOn(Direction heading)
{
    return {heading, turnedLeft(heading), turnedRight(heading)};
}

constexpr Cell offset(Direction direction)
{
    constexpr std::array<Cell, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return offsets[static_cast<std::size_t>(direction)];
}

/// The bit for that side of a tile.
constexpr std::uint8_t sideOf(Direction direction)
{
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(direction));
}

/// For each Direction, the UTF-8 characters that stand for it in some format.
using DirectionSigns = std::array<std::string_view, 4>;

constexpr std::optional<Direction> directionOfSign(std::string_view character, const DirectionSigns& signs)
{
    for (const Direction direction : allDirections) {
        if (signs[static_cast<std::size_t>(direction)].find(character) != std::string_view::npos)
            return direction;
    }
    return std::nullopt;
}

} // namespace quarters
