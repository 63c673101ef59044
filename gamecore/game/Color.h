// Colours as roles. The theme decides what each looks like.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace quarters {

enum class Color : std::uint8_t {
    Ink,   ///< Text and plain outlines: the greatest contrast with the field.
    Muted, ///< Captions and things of lesser interest.
    Wall,
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Pink,
};

inline constexpr int colorCount = static_cast<int>(Color::Pink) + 1;

/// What files call each Color.
inline constexpr std::array<std::string_view, colorCount> colorKeys{
    "ink", "muted", "wall", "red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink"};

} // namespace quarters
