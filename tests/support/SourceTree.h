// The checkout's files, for tests that read presets, golden files or the sources themselves.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/rules/Preset.h"

#include <filesystem>
#include <string>
#include <vector>

namespace quarters::test {

std::filesystem::path sourcePath(const std::filesystem::path& relative);
std::string contentsOf(const std::filesystem::path& file);
/// At any depth, in order; none if the folder does not exist.
std::vector<std::filesystem::path> filesBelow(const std::filesystem::path& folder);

std::vector<Preset> shippedPresets(const GameDefinition& game);
Preset shippedPreset(const GameDefinition& game, const std::string& name);

} // namespace quarters::test
