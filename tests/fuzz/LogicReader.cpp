#include "tests/fuzz/LogicReader.h"

#include "app/formats/PresetFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/rules/Validation.h"
#include "tests/support/Matches.h"
#include "tests/support/RandomLogic.h"

namespace quarters::test {

void fuzzLogic(std::string_view bytes)
{
    const Preset preset = readPreset(bytes, catalog());
    const GameDefinition& game = findGame(catalog(), preset.game);
    warningsAbout(game.rules, preset.rules);
    Random random(bytes.size());
    Match match(Setup::of(game, preset.rules, 1));
    for (int tick = 0; tick < 4 * ticksPerSecond && !match.isOver(); ++tick)
        match.step(randomInput(match, random));

    Match copy = match;
    Frame frame;
    match.draw(frame);
    play(match, 10);
    play(copy, 10);
    if (copy.hash() != match.hash())
        throw std::logic_error("A copy played otherwise.");
}

std::vector<std::string> logicSamples()
{
    std::vector<std::string> samples;
    Random random(1);
    for (const GameDefinition* game : catalog()) {
        for (int sample = 0; sample < 3 && game->rules.find("logic") != nullptr; ++sample) {
            const RuleValues rules = withRandomLogic(game->rules, game->rules.defaults(), random);
            samples.push_back(writeBriefPreset({.game = game->id, .rules = rules}, *game));
        }
    }
    return samples;
}

} // namespace quarters::test
