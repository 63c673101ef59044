#include "gamecore/flyers/WaveLayers.h"

#include "gamecore/base/Words.h"
#include "gamecore/rules/Validation.h"

namespace quarters::flyers {

bool marches(const logic::Program& program, int kind)
{
    return kind == foeKind || program.kinds[kind].motion == logic::Motion::March;
}

WaveLayer reserveLayer(logic::Program& program, const std::string& name)
{
    const auto layer = std::ranges::find(program.layers, name, &logic::Layer::name);
    if (layer == program.layers.end())
        return {};
    layer->isLater = true;
    layer->comesWithWave = true;
    return {static_cast<int>(layer - program.layers.begin()),
            std::ranges::any_of(layer->things,
                                [&](const logic::Placement& thing) { return marches(program, thing.kind); })};
}

Problem missingLayer(int row, const std::string& name, const logic::Program* program)
{
    std::vector<std::string> known;
    if (program != nullptr) {
        for (const logic::Layer& layer : program->layers)
            known.push_back(excerpt(layer.name));
    }
    const Text message = phrase("Logic", "There is no layer \"%1\". %2")
                             .arg(excerpt(name))
                             .arg(known.empty() ? Text() : suggestionFor(name, known));
    return {"waves", inTableCell(row, layerColumn(), message), Cell{0, row}};
}

} // namespace quarters::flyers
