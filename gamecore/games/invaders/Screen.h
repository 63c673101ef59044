// The 1978 screen, in pixels from the top left, and how things on it touch.
#pragma once

#include "gamecore/game/Frame.h"

#include <array>

namespace quarters::invaders {

namespace screen {

inline constexpr int width = 224;
inline constexpr int height = 216;
inline constexpr int cellSize = 8; ///< Of a level's layers.

// Rows: the top of whatever lives there.
inline constexpr int ceiling = 4;
inline constexpr int saucerRow = 16;
inline constexpr int firstRackRow = 104; ///< The bottom row of a rack that has not dropped yet.
inline constexpr int shieldRow = 168;
inline constexpr int cannonRow = 192;
inline constexpr int ground = 201;

// The rack turns where it touches these.
inline constexpr int leftEdge = 9;
inline constexpr int rightEdge = 213;

} // namespace screen

constexpr bool overlap(const Rect& a, const Rect& b)
{
    return a.y < b.y + b.height && b.y < a.y + a.height && a.x < b.x + b.width && b.x < a.x + a.width;
}

constexpr Rect areaOf(const Sprite& sprite)
{
    return {sprite.topLeft.x, sprite.topLeft.y, sprite.bitmap.width, sprite.bitmap.height};
}

constexpr Sprite centered(const Bitmap& bitmap, Point center, Color color)
{
    return {bitmap, {center.x - bitmap.width / 2, center.y - bitmap.height / 2}, color};
}

constexpr Color colorOfSeat(int seat)
{
    constexpr std::array colors{Color::PlayerGreen, Color::PlayerCyan, Color::PlayerOrange,
                                Color::PlayerPink};
    return colors[seat];
}

/// One line of text across the screen.
inline Label lineOf(Text text, int top, Color color)
{
    return {std::move(text), {8, top, screen::width - 16, 12}, color};
}

/// The sky and the ground.
void drawEmptyScreen(Frame& frame);

/// Whether any lit pixel lies in the area.
bool isLitWithin(const Sprite& sprite, const Rect& area);

struct Rules;

// How the mix finds collisions. Most bodies are boxes; a shield is only what is left of it.
inline bool touches(const Rect& a, const Rect& b, const Rules& /*rules*/)
{
    return overlap(a, b);
}

inline bool touches(const Rect& box, const Sprite& sprite, const Rules& /*rules*/)
{
    return overlap(box, areaOf(sprite)) && isLitWithin(sprite, box);
}

} // namespace quarters::invaders
