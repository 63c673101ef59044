// Turns what the people at this computer press into a match's input, in the order it happened.
#pragma once

#include "app/ui/input/KeyBindings.h"
#include "app/ui/input/KeyNames.h"
#include "app/ui/input/Keyboard.h"
#include "app/ui/input/PadBindings.h"
#include "app/ui/input/Seating.h"
#include "app/ui/look/KeyHints.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <set>
#include <variant>
#include <vector>

namespace quarters {

class LocalInput : public QObject {
    Q_OBJECT

public:
    enum class Device : std::uint8_t { Keyboard, Gamepad };

    explicit LocalInput(Settings& settings);

    KeyBindings& bindings() { return m_bindings; }
    const KeyBindings& bindings() const { return m_bindings; }
    PadBindings& padBindings() { return m_padBindings; }
    const KeyNames& keyNames() const { return m_keyNames; }
    /// What is really bound, for showing on screen: on that device, or else on the one that each person uses.
    std::vector<KeyHint> hints(const Seating& seating, std::optional<Device> device = {}) const;
    /// The one that they pressed last, if they have both.
    Device deviceAt(const Seating& seating, const Seating::Place& place) const;
    /// A gamepad is in use from any press of it until it is unplugged, or its person presses a key.
    void setPadInUse(int pad, bool isInUse);
    bool isAnyPadInUse() const { return !m_padsInUse.empty(); }
    /// The keys by which a set is known, such as "W A S D". Empty if it has none.
    QString steeringOf(const GameDefinition& game, const Seating::Place& place) const;

    /// Starts listening for those seats, with nothing held. An empty seating stops it.
    void attach(const Seating& seating);

    bool binds(const QKeyEvent& event) const;
    /// Whether it comes with Ctrl, Alt or Meta. A Ctrl that is one of the game's keys makes no chord.
    bool isChord(const QKeyEvent& event) const;
    /// Takes a press or a release, and ignores the system's key repeat. False if it is not bound.
    bool handleKey(const QKeyEvent& event);
    void handlePad(int pad, PadButton button, bool isPress);
    /// For a press that goes to a menu or a card: if it is still held when play resumes, it counts.
    void notePadHeld(int pad, PadButton button);

    /// Asked first about such a press. True takes it, as when a person joins by it.
    void setPadClaimer(std::function<bool(int pad, PadButton button)> claims)
    {
        m_claimsPad = std::move(claims);
    }
    bool isClaimed(int pad, PadButton button) const { return m_claimsPad && m_claimsPad(pad, button); }
    /// What happened since the last call.
    Input take();
    /// Whether that would include a press.
    bool hasPresses() const;
    /// Play has stopped, or a countdown begins. Forgets what happened.
    void halt();
    /// Replaces what happened since halt() with what the game needs to know of it: see inputOnResuming().
    void resume();
    /// For when the keys go elsewhere, as after losing the focus.
    void releaseAll();

signals:
    /// A button has gone down.
    void pressed();
    /// One has gone down or up. It comes before pressed().
    void changed();
    /// Play should pause, as when a gamepad is unplugged.
    void interrupted();
    /// Bindings, the names of keys or the devices in use have changed.
    void hintsChanged();

private:
    using ButtonOnPad = std::pair<int, PadButton>;
    using Source = std::variant<PhysicalKey, ButtonOnPad>;

    /// The keypad, the left stick and the triggers borrow another's job while they have none of their own.
    enum class Fit : std::uint8_t { None, Borrowed, Own };

    struct Route {
        Source source;
        int seat;
        int button;
        bool repeats;
        std::vector<Source> heldBy; ///< More than one for twins, such as the two Shifts.
    };

    static Fit fitOf(const Source& pressed, const Source& bound);
    void noteKeyUsed(PhysicalKey key);
    void addRoutes(const Seating::Place& place, int index);
    /// Their places in m_routes.
    std::vector<std::size_t> routesOf(const Source& source) const;
    void handle(const Source& source, bool isPress);
    void setHeld(Route& route, Source source, bool isDown);
    void repeatHeld();

    Keyboard m_keyboard;
    KeyBindings m_bindings;
    PadBindings m_padBindings;
    KeyNames m_keyNames;
    Seating m_seating;
    std::vector<Route> m_routes;
    std::map<ButtonOnPad, QElapsedTimer> m_padsHeld;
    std::set<int> m_padsInUse;
    std::function<bool(int, PadButton)> m_claimsPad;
    Input m_pending;
    QElapsedTimer m_sinceHalt;
    bool m_isHalted = false;
    /// The system's key repeat will not do: a gamepad has none, and it is too fast to stop on a cell.
    QTimer m_repeatTimer;
    std::size_t m_lastPressed = 0; ///< Its place in m_routes. As on a keyboard, only that one repeats.
};

} // namespace quarters
