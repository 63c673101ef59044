// All that can be pressed on a gamepad, with each direction of a stick as a button, and what it is called.
#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace quarters {

enum class PadButton : std::uint8_t {
    Left, ///< On the cross.
    Right,
    Up,
    Down,
    South, ///< A on an Xbox pad.
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftStick, ///< A click of it.
    RightStick,
    Start,
    Back,
    LeftTrigger,
    RightTrigger,
    LeftStickLeft,
    LeftStickRight,
    LeftStickUp,
    LeftStickDown,
    RightStickLeft,
    RightStickRight,
    RightStickUp,
    RightStickDown,
};

inline constexpr std::size_t padButtonCount = static_cast<std::size_t>(PadButton::RightStickDown) + 1;

/// False for Start and Back, which pause and go back in every game.
bool canBeBound(PadButton button);
/// What it counts as while it has no job of its own: the left stick is the cross, a trigger is its shoulder
/// button, and any other is itself.
PadButton plainMeaningOf(PadButton button);

/// Short, as an Xbox pad has it.
QString labelOf(PadButton button);
/// In words, for a tooltip or a screen reader.
QString fullNameOf(PadButton button);

QString storedNameOf(PadButton button);
/// In any letter case. Nothing if there is none of that name.
std::optional<PadButton> padButtonStoredAs(const QString& name);

} // namespace quarters
