// What players do in one tick: presses and releases in the order they happened. A mask would lose
// the order, and with it quick U-turns, drop-then-move, and taps shorter than a tick.
#pragma once

#include <bitset>
#include <cstdint>
#include <limits>
#include <vector>

namespace quarters {

inline constexpr int maxSeats = 8;
inline constexpr int maxButtons = 16;

using SeatSet = std::bitset<maxSeats>;

/// Stored hashes and packed inputs always cover this many seats and buttons, and further ones only in
/// matches that have them.
inline constexpr int baseSeats = 2;
inline constexpr int baseButtons = 8;

/// No game's button. With its press a seat leaves a match of several for good, so a departure travels
/// and is stored as any press is.
inline constexpr int leaveButton = std::numeric_limits<int>::min();

struct ButtonEvent {
    int seat = 0;   ///< From 0. Files and people count seats from 1.
    int button = 0; ///< Its place in GameDefinition::buttons.
    bool pressed = true;

    /// The button as the game's own enumeration.
    template <typename Enum>
    Enum as() const
    {
        return static_cast<Enum>(button);
    }

    friend bool operator==(const ButtonEvent&, const ButtonEvent&) = default;
};

using Input = std::vector<ButtonEvent>;

/// One seat's buttons, as a computer player works them.
class Buttons {
public:
    Buttons(int seat, Input& input) : m_seat(seat), m_input(input) {}

    /// Setting a button to the state that it is in does nothing: the match drops the event.
    void set(auto button, bool pressed) { m_input.push_back({m_seat, static_cast<int>(button), pressed}); }

    void tap(auto button)
    {
        set(button, true);
        set(button, false);
    }

private:
    int m_seat;
    Input& m_input;
};

} // namespace quarters
