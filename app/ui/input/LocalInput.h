// Turns what the people at this computer press into a match's input, in the order it happened.
#pragma once

#include "app/ui/input/KeyBindings.h"
#include "app/ui/input/KeyNames.h"
#include "app/ui/input/Seating.h"
#include "app/ui/look/KeyHints.h"

#include <QObject>

#include <variant>
#include <vector>

namespace quarters {

class LocalInput : public QObject {
    Q_OBJECT

public:
    explicit LocalInput(Settings& settings);

    KeyBindings& bindings() { return m_bindings; }
    const KeyNames& keyNames() const { return m_keyNames; }
    /// What is really bound, for showing on screen.
    std::vector<KeyHint> hints(const Seating& seating) const;

    /// Starts listening for those seats, with nothing held. An empty seating stops it.
    void attach(const Seating& seating);

    bool binds(const QKeyEvent& event) const;
    /// Takes a press or a release, and ignores the system's key repeat. False if it is not bound.
    bool handleKey(const QKeyEvent& event);
    /// Each gamepad goes with the set of keys of its number. Where only one set is in use, any pad does.
    void handlePad(int pad, Control control, bool isPress);

    /// What happened since the last call.
    Input take();
    /// Forgets what happened, and reports instead the presses of what is held now.
    void restateHeld();
    /// For when the releases will not arrive, as after losing the focus.
    void releaseAll();

signals:
    /// A button has gone down.
    void pressed();
    /// Play should pause, as when a gamepad is unplugged.
    void interrupted();
    /// Bindings, or the names of keys, have changed.
    void hintsChanged();

private:
    using PadControl = std::pair<int, Control>;
    using Source = std::variant<PhysicalKey, PadControl>;

    struct Route {
        Source source;
        int seat;
        int button;
        bool isDown = false;
    };

    void addRoutes(const Seating& seating, const Seating::Place& place, int index);
    void handle(const Source& source, bool isPress);
    void setDown(Route& route, bool isDown);

    KeyBindings m_bindings;
    KeyNames m_keyNames;
    std::vector<Route> m_routes;
    Input m_pending;
};

} // namespace quarters
