// The shapes and colours that several flyers share, and the step from the field to the frame.
#pragma once

#include "gamecore/game/Frame.h"
#include "gamecore/games/asteroids/Body.h"

#include <algorithm>
#include <array>

namespace quarters::asteroids {

/// Finer than a pixel, so that slow things glide in a large window.
inline constexpr int unitsPerPixel = 4;

inline constexpr Angle straightUp = Angle::degrees(270);

inline constexpr auto hullShape
    = std::to_array<Point>({{125, 0}, {-95, 80}, {-55, 30}, {-55, -30}, {-95, -80}, {125, 0}});
inline constexpr auto flameShape
    = std::to_array<Point>({{-72, 36}, {-225, 0}, {-72, -36}, {-140, 0}, {-72, 36}});
inline constexpr auto dashShape = std::to_array<Point>({{-100, 0}, {100, 0}});
inline constexpr auto dotShape = std::to_array<Point>({{0, 0}});

constexpr Color colorOfSeat(int seat)
{
    return seat == 0 ? Color::Cyan : Color::Green;
}

/// Opaque for as long as at least `fadeTicks` are left.
constexpr std::uint8_t fading(int ticksLeft, int fadeTicks)
{
    return static_cast<std::uint8_t>(opaque * std::clamp(ticksLeft, 0, fadeTicks) / fadeTicks);
}

constexpr Point inFrame(Vector place)
{
    return {place.x.rounded(unitsPerPixel), place.y.rounded(unitsPerPixel)};
}

constexpr Outline outlineOf(std::span<const Point> shape, Vector place, Fixed radius, Color color,
                            std::uint8_t opacity = opaque, Angle angle = {})
{
    return {shape, inFrame(place), radius.rounded(unitsPerPixel), angle.rounded(Outline::fullTurn),
            color, opacity};
}

/// The size of the marks in the corners, which keep their share of the window on any field.
constexpr int markSize(Field field)
{
    return std::max(field.width / 128, field.height / 80);
}

/// A line of text across the upper part of the field.
inline Label bannerOf(Text text, Field field, Color color, std::uint8_t opacity = opaque)
{
    const Rect area{0, field.height * unitsPerPixel / 4, field.width * unitsPerPixel,
                    field.height * unitsPerPixel / 12};
    return {std::move(text), area, color, Label::Align::Center, opacity};
}

} // namespace quarters::asteroids
