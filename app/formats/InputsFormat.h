// Inputs files: one event a line, as TICK SEAT BUTTON [press|release] or as a header has it.
#pragma once

#include "app/formats/SizeLimit.h"
#include "gamecore/game/GameDefinition.h"
#include "gamecore/match/Script.h"

#include <string_view>

namespace quarters {

inline constexpr std::size_t maxInputsBytes = 16 * megabyte;

/// Throws a Refusal that names the first bad line.
Script readInputs(std::string_view text, const GameDefinition& game, int seats);

} // namespace quarters
