// Sends a gamepad's buttons to the game while one is being played, and otherwise turns them into the
// keys that work the menus, so that no page needs to know of gamepads.
#pragma once

#include "app/ui/input/Gamepads.h"
#include "app/ui/input/LocalInput.h"

#include <QDeadlineTimer>

namespace quarters {

class PadRouter : public QObject {
public:
    explicit PadRouter(LocalInput& input);

    void route(int pad, PadButton button, bool pressed);

private:
    void press(int pad, PadButton button);
    void repeat();

    LocalInput& m_localInput;
    /// A game may end amid rapid presses. Buttons work the menus only after they have rested until this time.
    QDeadlineTimer m_endOfRest;
    QTimer m_repeater;
    PadButton m_heldDirection = PadButton::Left;
};

} // namespace quarters
