// Which gamepad buttons work each button, for each game and profile.
#pragma once

#include "app/store/settings/Settings.h"
#include "app/ui/input/PadButton.h"
#include "app/ui/input/Seating.h"

#include <vector>

namespace quarters {

class PadBindings : public QObject {
    Q_OBJECT

public:
    explicit PadBindings(Settings& settings) : m_settings(settings) {}

    // These four are about the current profile.
    std::vector<PadButton> buttons(const GameDefinition& game, const Button& button) const;
    /// Makes it the button's first or second. Other buttons keep it too: see usesOf().
    void bind(const GameDefinition& game, const Button& button, int slot, PadButton padButton);
    /// Does nothing if it is the button's only one.
    void unbind(const GameDefinition& game, const Button& button, int slot);
    void reset(const GameDefinition& game);

    /// Every button that it works for that person. More than one is a conflict.
    std::vector<const Button*> usesOf(PadButton padButton, const Seating& seating,
                                      const Seating::Place& place) const;
    /// What works the button for that person: what their profile says, or the defaults for a guest. Who plays
    /// alone or in turns has the current profile's, as with keys. The hint yields what is also another's.
    std::vector<PadButton> buttonsAt(const Seating& seating, const Seating::Place& place,
                                     const Button& button) const;

signals:
    void changed();

private:
    std::vector<PadButton> chosenAt(const Seating& seating, const Seating::Place& place,
                                    const Button& button) const;

    Settings& m_settings;
};

} // namespace quarters
