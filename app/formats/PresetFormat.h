// Preset files.
#pragma once

#include "app/formats/SizeLimit.h"
#include "gamecore/game/GameDefinition.h"
#include "gamecore/rules/Preset.h"

#include <string>
#include <string_view>

namespace quarters {

inline constexpr int presetFormatVersion = 1;
inline constexpr std::size_t maxPresetBytes = megabyte;

/// Reads a preset, or a level in a foreign format that one of the games imports. The name is empty
/// if the file gives none. Throws a Refusal with every problem.
Preset readPreset(std::string_view text, const GameList& games);

/// Writes every rule, so that whoever opens the file sees what there is to change.
std::string writePreset(const Preset& preset, const GameDefinition& game);

} // namespace quarters
