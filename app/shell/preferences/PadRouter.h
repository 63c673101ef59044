// Sends a gamepad's buttons to the game while one is being played, and otherwise turns them into the
// keys that work the menus, so that no page needs to know of gamepads.
#pragma once

#include "app/input/Controls.h"
#include "app/input/Gamepads.h"

#include <QDeadlineTimer>

namespace quarters {

class PadRouter : public QObject {
public:
    explicit PadRouter(Controls& controls);

    void route(int pad, PadButton button, bool pressed);

private:
    void press(int pad, PadButton button);
    void repeat();

    Controls& m_controls;
    /// A game may end while its buttons are being hammered. They must rest before they work the menu.
    QDeadlineTimer m_hammering;
    QTimer m_repeater;
    PadButton m_heldDirection = PadButton::Left;
};

} // namespace quarters
