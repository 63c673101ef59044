// The layers that the rows of a `waves` table name. A row has the members `layerName` and `layer`.
#pragma once

#include "gamecore/logic/Program.h"

#include <algorithm>

namespace quarters::flyers {

/// Both shooters have what a wave is made of as their first built-in kind.
inline constexpr int foeKind = 0;

struct WaveLayer {
    std::optional<int> number; ///< Its place in the program. None if the row names no layer that exists.
    bool hasMarchers = false;  ///< It holds the game's own foes, or things that march.
};

/// Whether that kind is the game's own foe, or one of the designer's that marches.
bool marches(const logic::Program& program, int kind);

/// Finds the layer of that name, which from now on is not placed at the start.
WaveLayer reserveLayer(logic::Program& program, const std::string& name);

std::shared_ptr<const logic::Program> withWaveLayers(std::shared_ptr<logic::Program> program, auto& waves)
{
    for (auto& wave : waves)
        wave.layer = program ? reserveLayer(*program, wave.layerName) : WaveLayer();
    return program;
}

bool namesLayers(const auto& waves)
{
    return std::ranges::any_of(waves, [](const auto& wave) { return wave.layer.number.has_value(); });
}

Problem missingLayer(int row, const std::string& name, const logic::Program* program);

/// The program's own problems, and each row that names a layer which is not there.
Problems problemsOfLogic(const logic::Program* program, const auto& waves)
{
    Problems problems = program != nullptr ? program->problems : Problems();
    for (int row = 0; row < std::ssize(waves); ++row) {
        if (!waves[row].layerName.empty() && !waves[row].layer.number)
            problems.push_back(missingLayer(row, waves[row].layerName, program));
    }
    return problems;
}

} // namespace quarters::flyers
