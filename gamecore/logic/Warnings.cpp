#include "gamecore/logic/Warnings.h"

#include "gamecore/base/Words.h"
#include "gamecore/logic/Declarations.h"
#include "gamecore/logic/Wording.h"
#include "gamecore/rules/Validation.h"

#include <algorithm>

namespace quarters::logic {

namespace {

void warnOfIdleLayers(const Program& program, Problems& warnings)
{
    std::vector<bool> isPlaced(program.layers.size());
    for (const Sentence& sentence : program.sentences) {
        for (const Action& action : sentence.actions) {
            if (action.word == Action::Word::Place || action.word == Action::Word::Stage)
                isPlaced[action.subject] = true;
        }
    }
    for (int number = 0; number < std::ssize(program.layers); ++number) {
        const Layer& layer = program.layers[number];
        if (layer.isLater && !layer.comesWithWave && !isPlaced[number]) {
            const Text cause = phrase("Logic", "The layer \"%1\" comes later, but nothing places it.");
            warnings.push_back({"layers", cause.arg(excerpt(layer.name)), Cell{0, number}});
        }
    }
}

} // namespace

Problems withWarningsAbout(const Program& program, const Circumstances& circumstances, Problems warnings)
{
    const Prospects prospects(program, circumstances);
    warnings.insert(warnings.end(), program.warnings.begin(), program.warnings.end());
    for (int index = 0; index < std::ssize(program.sentences); ++index) {
        if (!prospects.canFire(index)) {
            warnings.push_back(
                warningOn(program.sentences[index],
                          phrase("Logic", "This can never happen. %1").arg(prospects.whyNever(index))));
        }
    }
    warnOfIdleLayers(program, warnings);
    std::ranges::move(warningsOnLimits(program, circumstances, prospects), std::back_inserter(warnings));
    return warnings;
}

bool hasPlace(const Vocabulary& vocabulary, const Record& sentence)
{
    const auto isOnSomething
        = [](const Record& clause) { return clause.fields.contains("on") && !isOff(clause); };
    const auto isCausedByPlayer = [&](const Record& trigger) {
        const std::string counter = valueOr(trigger, "rises", valueOr(trigger, "counter", std::string()));
        const auto isEveryones
            = [&](const BuiltInCounter& one) { return one.name == counter && one.isEveryones; };
        return trigger.fields.contains("touched") || trigger.fields.contains("destroyed")
            || isOnSomething(trigger)
            || (!counter.empty() && std::ranges::none_of(vocabulary.allCounters(), isEveryones));
    };
    return std::ranges::any_of(clausesOf(sentence, Part::When), isCausedByPlayer)
        || std::ranges::any_of(clausesOf(sentence, Part::If), isOnSomething);
}

Problem warningOn(const Sentence& sentence, const Text& cause)
{
    return problemInRecord({.key = "logic", .itemName = sentenceName()}, sentence.number, {.message = cause});
}

} // namespace quarters::logic
