// The buttons of every seat, as a flyer asks about them.
#pragma once

#include "gamecore/game/Input.h"
#include "gamecore/game/Inspection.h"

#include <array>
#include <span>

namespace quarters::flyers {

class Controls {
public:
    /// Starts a tick.
    void take(const Input& input)
    {
        m_presses = {};
        for (const ButtonEvent& event : input) {
            m_held[event.seat][event.button] = event.pressed;
            m_presses[event.seat][event.button] += event.pressed ? 1 : 0;
        }
    }

    /// Counts one more press in this tick. Call it after take().
    void repeat(int seat, auto button) { ++m_presses[seat][static_cast<int>(button)]; }

    /// How often it went down in this tick.
    int presses(int seat, auto button) const { return m_presses[seat][static_cast<int>(button)]; }

    /// A tap shorter than a tick is down for that tick.
    bool isDown(int seat, auto button) const
    {
        return m_held[seat][static_cast<int>(button)] || presses(seat, button) > 0;
    }

    /// −1, 0 or 1.
    int axis(int seat, auto minus, auto plus) const
    {
        return (isDown(seat, plus) ? 1 : 0) - (isDown(seat, minus) ? 1 : 0);
    }

    void inspect(Inspection& fields) const
    {
        for (int seat = 0; seat < maxSeats; ++seat) {
            const int always = seat < baseSeats ? baseButtons : 0;
            if (always > 0)
                fields.hideEach("held", std::span(m_held[seat]).first(always));
            for (int button = always; button < maxButtons; ++button) {
                if (m_held[seat][button])
                    fields.hide("alsoHeld", seat, button);
            }
        }
    }

private:
    std::array<std::array<bool, maxButtons>, maxSeats> m_held{};
    std::array<std::array<int, maxButtons>, maxSeats> m_presses{};
};

} // namespace quarters::flyers
