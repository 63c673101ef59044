#include "tests/support/SourceTree.h"

#include "app/formats/PresetFormat.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace quarters::test {

std::filesystem::path sourcePath(const std::filesystem::path& relative)
{
    return std::filesystem::path(QUARTERS_SOURCE) / relative;
}

std::string contentsOf(const std::filesystem::path& file)
{
    const std::ifstream stream(file, std::ios::binary);
    if (!stream)
        throw std::runtime_error("Cannot read " + file.string());
    std::ostringstream contents;
    contents << stream.rdbuf();
    return contents.str();
}

std::vector<std::filesystem::path> filesBelow(const std::filesystem::path& folder)
{
    std::vector<std::filesystem::path> files;
    if (!exists(folder))
        return files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

std::vector<Preset> shippedPresets(const GameDefinition& game)
{
    std::vector<Preset> presets;
    for (const auto& file : filesBelow(sourcePath("resources/presets") / game.id))
        presets.push_back(readPreset(contentsOf(file), {&game}));
    return presets;
}

Preset shippedPreset(const GameDefinition& game, const std::string& name)
{
    for (Preset& preset : shippedPresets(game)) {
        if (preset.name == name)
            return std::move(preset);
    }
    throw std::runtime_error("No shipped preset is called " + name);
}

} // namespace quarters::test
