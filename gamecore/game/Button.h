// A button of a game, and where a player's hand expects it.
#pragma once

#include "gamecore/base/Text.h"

#include <cstdint>
#include <string>
#include <vector>

namespace quarters {

/// A place on an imaginary controller. The app gives each a default key and gamepad button, so a
/// game names no keys and the app names no games.
enum class Control : std::uint8_t {
    Left,
    Right,
    Up,
    Down,
    Action,
    Clockwise,
    Anticlockwise,
    Swap,
    More,
    Less,
    Undo,
    Redo
};

struct Button {
    std::string key; ///< Its name in inputs files and settings.
    Text label;
    Text hint; ///< Short. Neighbours with the same hint are shown as one: "↑ → ↓ ← Steer".
    std::vector<Control> controls; ///< One or two.

    /// If set, a person has this button only while that option of theirs has that choice.
    std::string option;
    std::string choice;
    /// If there are any, the button does nothing, and is not offered, unless one of these toggles is on.
    std::vector<std::string> rules;
    std::string unless; ///< If set, the same goes while that toggle is on.

    /// The game holds a press until its next move, as with a snake's turn. So a tap in a countdown counts.
    bool waitsItsTurn = false;
    /// If set, the button has no control. As play starts or resumes it is tapped for the player, after the
    /// presses of all that they have been holding for as many milliseconds as that option of theirs says.
    std::string heldFor;
    /// If set, a person who holds the button presses it again and again while that toggle of the rules is on.
    std::string repeatsWith;
    /// In a puzzle it asks the solver for the next move. The game does nothing, and the window answers.
    bool asksForHint = false;
};

} // namespace quarters
