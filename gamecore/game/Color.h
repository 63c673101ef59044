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
    // What belongs to a player. It looks like the colour of that name, unless the window gives the player
    // another.
    PlayerCyan,
    PlayerOrange,
    PlayerGreen,
    PlayerPink,
    PlayerYellow,
    PlayerPurple,
    PlayerBlue,
    PlayerRed,
};

/// Not counting the players'.
inline constexpr int colorCount = static_cast<int>(Color::Pink) + 1;

/// What each of the players' colours looks like.
using PlayerColors = std::array<Color, 8>;

/// Those most easily confused, with each other or with fruit, come last.
inline constexpr PlayerColors partyColors{Color::Cyan,   Color::Orange, Color::Green, Color::Pink,
                                          Color::Yellow, Color::Purple, Color::Blue,  Color::Red};

constexpr Color plainColor(Color color, const PlayerColors& players = partyColors)
{
    return static_cast<int>(color) < colorCount ? color : players[static_cast<int>(color) - colorCount];
}

/// What files call each Color.
inline constexpr std::array<std::string_view, colorCount> colorKeys{
    "ink", "muted", "wall", "red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink"};

} // namespace quarters
