// Preset files, and rules given as text on a command line.
#pragma once

#include "app/formats/Encoding.h"
#include "gamecore/game/GameDefinition.h"
#include "gamecore/rules/Preset.h"

#include <string>
#include <string_view>
#include <vector>

namespace quarters {

inline constexpr int presetFormatVersion = 1;
inline constexpr std::size_t maxPresetBytes = megabyte;

/// Reads a preset, or a level in a foreign format that one of the games imports. The name is empty
/// if the file gives none. Throws a Refusal with every problem.
Preset readPreset(std::string_view bytes, const GameList& games);

/// Writes every rule, so that whoever opens the file sees what there is to change.
std::string writePreset(const Preset& preset, const GameDefinition& game);

/// Applies KEY=VALUE, where VALUE is JSON or a bare word, and validates the result. Throws a
/// Refusal with every problem.
RuleValues withAssignments(const Schema& schema, RuleValues values,
                           const std::vector<std::string>& assignments);

/// One value on one line, as a preset file has it.
std::string writeRuleValue(const Rule& rule, const RuleValue& value);

} // namespace quarters
