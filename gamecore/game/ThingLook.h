// How a thing that a designer has invented looks: one of our pictures, or pixels of their own.
#pragma once

#include "gamecore/game/Bitmap.h"
#include "gamecore/game/Color.h"

#include <array>
#include <string_view>

namespace quarters {

enum class Picture : std::uint8_t {
    Key,
    Door,
    Gate,
    Gem,
    Crystal,
    Coin,
    Star,
    Heart,
    Crate,
    Target,
    Flag,
    Exit,
    Switch,
    Pad,
    Dot,
    Boost,
    Crown,
    Stone,
    Ice,
    Mine,
    Spikes,
    Fire,
    Bomb,
    Skull,
    Turret,
    Guard,
    Ghost,
    Diver,
    Drone,
    Boss,
    Well,
    Bolt,
    Shield,
    Spread,
    Clock,
    Potion,
    Hostage,
    Armour,
    Pixels, ///< The designer's own.
};

struct NamedPicture {
    std::string_view key; ///< Stored in files, so it never changes.
    Color usualColor = Color::Ink;
};

/// In the order of Picture.
inline constexpr std::array<NamedPicture, static_cast<std::size_t>(Picture::Pixels)> namedPictures{{
    {"key", Color::Yellow},     {"door", Color::Orange},  {"gate", Color::Purple}, {"gem", Color::Cyan},
    {"crystal", Color::Purple}, {"coin", Color::Yellow},  {"star", Color::Yellow}, {"heart", Color::Pink},
    {"crate", Color::Orange},   {"target", Color::Cyan},  {"flag", Color::Green},  {"exit", Color::Green},
    {"switch", Color::Blue},    {"pad", Color::Blue},     {"dot", Color::Muted},   {"boost", Color::Green},
    {"crown", Color::Yellow},   {"stone", Color::Muted},  {"ice", Color::Cyan},    {"mine", Color::Red},
    {"spikes", Color::Red},     {"fire", Color::Orange},  {"bomb", Color::Red},    {"skull", Color::Ink},
    {"turret", Color::Red},     {"guard", Color::Red},    {"ghost", Color::Pink},  {"diver", Color::Pink},
    {"drone", Color::Orange},   {"boss", Color::Red},     {"well", Color::Purple}, {"bolt", Color::Yellow},
    {"shield", Color::Blue},    {"spread", Color::Green}, {"clock", Color::Cyan},  {"potion", Color::Pink},
    {"hostage", Color::Green},  {"armour", Color::Blue},
}};

struct ThingLook {
    Picture picture = Picture::Pad;
    Color color = Color::Ink;
    bool isDeadly = false; ///< It must read as deadly, whatever its picture and colour.
    Bitmap pixels;         ///< For Picture::Pixels.

    friend bool operator==(const ThingLook&, const ThingLook&) = default;
};

} // namespace quarters
