// Preset files.
#pragma once

#include "app/formats/Json.h"
#include "app/formats/SizeLimit.h"
#include "gamecore/game/GameDefinition.h"
#include "gamecore/rules/Preset.h"
#include "gamecore/rules/PresetSize.h"

#include <string>
#include <string_view>

namespace quarters {

struct ImportedLevels;

inline constexpr int presetFormatVersion = 1;

/// Reads a preset, or a level in a foreign format that one of the games imports. The name, the author and the
/// hint are each on one line, and empty if the file gives none. Throws a Refusal with every problem, and for
/// a collection of levels.
Preset readPreset(std::string_view text, const GameList& games);

/// As ImportedLevels::presetOf(), with the name and the author each on one line.
Preset importedPreset(const ImportedLevels& levels, std::size_t page, const std::string& source);

struct PresetInProgress {
    Preset preset;
    Problems problems;       ///< Unless this is empty, the preset can be edited but not played.
    std::vector<Text> notes; ///< What reading a foreign format changed or left out.
};

/// The same, but it accepts the problems that can arise in the editor, such as a portal with one end.
PresetInProgress readPresetInProgress(std::string_view text, const GameList& games);

/// The same for the object of a preset file.
Preset presetFromJson(const Json& document, const GameList& games);

/// The kinds that such an object names, however many they are.
std::vector<std::string> opponentsOf(const Json& document, const GameDefinition& game, Problems& problems);

/// Trimmed, and with a space for each run of line breaks and other control codes.
std::string onOneLine(std::string_view name);

/// Writes every rule, so that whoever opens the file sees what there is to change.
std::string writePreset(const Preset& preset, const GameDefinition& game);
/// On one line, and with only the rules that differ from the defaults.
std::string writeBriefPreset(const Preset& preset, const GameDefinition& game);

enum class RulesWritten : std::uint8_t { All, Changed };
Json presetToJson(const Preset& preset, const GameDefinition& game, RulesWritten which);

} // namespace quarters
