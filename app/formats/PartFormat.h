// The files of the editor's ready-made parts.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/levels/ReadyPart.h"

#include <string_view>

namespace quarters {

inline constexpr int partFormatVersion = 1;

/// Gives nothing if the part has no version for that game. Throws a Refusal with every problem.
std::optional<ReadyPart> readPart(std::string_view text, const GameDefinition& game);

} // namespace quarters
