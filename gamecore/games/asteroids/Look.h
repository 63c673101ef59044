// The shapes and colours that several flyers share, and the step from the field to the frame.
#pragma once

#include "gamecore/flyers/Crew.h"
#include "gamecore/game/Frame.h"
#include "gamecore/games/asteroids/Body.h"
#include "gamecore/games/asteroids/Rules.h"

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
    constexpr std::array colors{Color::PlayerCyan, Color::PlayerGreen, Color::PlayerPink,
                                Color::PlayerPurple};
    return colors[seat];
}

/// In a crew each has a hull of its own, so that they differ without colour.
inline std::span<const Point> hullOf(int seat, const Rules& rules)
{
    // clang-format off
    static constexpr auto keeled = std::to_array<Point>({{125, 0}, {-80, 85}, {-80, -85}, {125, 0}, {-80, 0}});
    static constexpr auto winged = std::to_array<Point>({
        {125, 0}, {-10, 28}, {25, 92}, {-95, 70}, {-55, 0}, {-95, -70}, {25, -92}, {-10, -28}, {125, 0}});
    static constexpr auto kite = std::to_array<Point>({{-35, 78}, {125, 0}, {-35, -78}, {-90, 0}, {-35, 78}, {-35, -78}});
    // clang-format on
    constexpr std::array<std::span<const Point>, flyers::largestCrew> hulls{hullShape, keeled, winged, kite};
    return hulls[rules.isCrew() ? seat : 0];
}

/// Where the strip of the field begins in which one of a crew has its marks.
inline int columnOf(int seat, const Rules& rules)
{
    return seat * rules.width / std::max(1, rules.players);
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

inline void drawEmptyField(Frame& frame, Field field)
{
    frame.width = field.width * unitsPerPixel;
    frame.height = field.height * unitsPerPixel;
    frame.wraps = true;
    frame.panels.push_back({{0, 0, frame.width, frame.height}, Panel::Edge::Open, Panel::Ground::Stars});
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
