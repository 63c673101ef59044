// Sends a gamepad's buttons to the game while one is being played, and otherwise turns them into the
// keys that work the menus, so that no page needs to know of gamepads. A place in the settings that
// is waiting for a button gets it as it is.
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
    void workMenus(QWidget* receiver, PadButton button);
    void repeat();

    LocalInput& m_localInput;
    /// A game may end amid rapid presses. Buttons work the menus only after they have rested until this time.
    QDeadlineTimer m_endOfRest;
    QTimer m_repeater;
    PadButton m_heldDirection = PadButton::Left;
    /// The pad and the button that were just bound, until it is let go. A stick that was pushed at a slant
    /// must not go on to move the focus.
    std::optional<std::pair<int, PadButton>> m_justBound;
};

} // namespace quarters
