// Which keys work each button, for each game and set of keys.
#pragma once

#include "app/store/settings/Settings.h"
#include "app/ui/input/PhysicalKey.h"
#include "app/ui/input/Seating.h"

#include <vector>

namespace quarters {

class KeyBindings : public QObject {
    Q_OBJECT

public:
    static constexpr int defaultSets = 4;

    /// One button that a key works.
    struct Use {
        int keySet;
        const Button* button;
    };

    explicit KeyBindings(Settings& settings) : m_settings(settings) {}

    /// Up to two. Until they are rebound, the sets are the arrows, WASD, IJKL and HVBN. Further sets have
    /// none.
    std::vector<PhysicalKey> keys(const GameDefinition& game, int keySet, const Button& button) const;

    /// Makes it the button's first or second key. Other buttons keep it too: see usesOf().
    void bind(const GameDefinition& game, int keySet, const Button& button, int slot, PhysicalKey key);
    /// Does nothing if it is the button's only key.
    void unbind(const GameDefinition& game, int keySet, const Button& button, int slot);
    void reset(const GameDefinition& game, int keySet);

    /// Every button that the key works. More than one is a conflict.
    std::vector<Use> usesOf(PhysicalKey key, const Seating& seating) const;
    /// As keys(), but a button that the rules can do without, such as Slower, yields a key that is also
    /// another's.
    std::vector<PhysicalKey> keysAt(const Seating& seating, const Seating::Place& place,
                                    const Button& button) const;
    /// The middle of its steering keys, from the keyboard's left edge. Nothing if it has none.
    std::optional<double> sideOf(const GameDefinition& game, const Seating::Place& place) const;
    /// People who share a keyboard exchange their sets, so that each starts on the side of their keys.
    Seating dealtBySide(Seating seating) const;

signals:
    void changed();

private:
    Settings& m_settings;
};

/// False for the keys that the window or the system cannot do without.
bool canBeBound(PhysicalKey key);

} // namespace quarters
