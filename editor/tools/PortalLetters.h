// Chooses letters for portals, so that a designer need only say where they are.
#pragma once

#include "gamecore/rules/CellGrid.h"

#include <optional>

namespace quarters {

/// That of a portal that waits for its other end, or else an unused one. Nothing once all are taken.
std::optional<char> nextPortalLetter(const CellGrid& cells, bool isExit);

/// A copy of a portal must not join the original, so it gets a letter of its own.
CellGrid withOwnPortals(CellGrid copy, const CellGrid& destination);

} // namespace quarters
