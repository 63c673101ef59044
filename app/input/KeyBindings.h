// Which keys work each button, for each game and set of keys.
#pragma once

#include "app/input/PhysicalKey.h"
#include "app/settings/Settings.h"

#include <vector>

namespace quarters {

class KeyBindings {
public:
    explicit KeyBindings(Settings& settings) : m_settings(settings) {}

    /// Set 0 is the arrows and set 1 WASD, until they are rebound.
    std::vector<PhysicalKey> keys(const GameDefinition& game, int keySet, const Button& button) const;

private:
    Settings& m_settings;
};

} // namespace quarters
