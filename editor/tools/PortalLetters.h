// Chooses letters for portals, so that a designer need only say where they are.
#pragma once

#include "editor/tools/Clip.h"

#include <optional>

namespace quarters {

/// The letter of a portal that lacks its other end, or else an unused one. Returns nothing once all are
/// taken.
std::optional<char> nextPortalLetter(const CellGrid& cells, bool isExit);

/// Gives copied portals new letters where they would otherwise join those of the destination.
Clip withOwnPortals(Clip clip, const CellGrid& destination);

} // namespace quarters
