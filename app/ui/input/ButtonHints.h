// Puts the buttons of the people in a match into the hints that are shown on screen.
#pragma once

#include "app/ui/input/Seating.h"
#include "app/ui/look/KeyHints.h"

#include <functional>

namespace quarters {

/// Buttons that share a hint are put as people say them: W A S D.
std::vector<Button> inReadingOrder(std::vector<Button> buttons);

/// The names of what that person presses for that button.
using BoundNames = std::function<QStringList(const Seating::Place& place, const Button& button)>;
std::vector<KeyHint> buttonHints(const Seating& seating, const BoundNames& boundNames);

} // namespace quarters
