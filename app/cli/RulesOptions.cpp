#include "app/cli/RulesOptions.h"

#include "app/cli/PrintPreset.h"
#include "app/formats/Assignments.h"
#include "app/store/presets/PresetReader.h"

#include <QRandomGenerator>

namespace quarters::cli {

MatchPlan planOf(const Preset& preset, Setup setup)
{
    MatchPlan plan{std::move(setup)};
    if (std::ssize(preset.opponents) < plan.setup.format().seats)
        plan.lineup = lineupAgainst(preset.opponents);
    if (plan.setup.rules == preset.rules) {
        plan.presetName = shownPresetName(preset.name).toStdString();
        plan.briefing = shownBriefing(preset);
    }
    return plan;
}

MatchPlan planFrom(const Invocation& invocation, const GameDefinition& game)
{
    const auto seed = invocation.number("seed", 0, UINT64_MAX);
    const auto changes = invocation.values("set");
    const auto optionChanges = invocation.values("option");
    for (const auto& assignments : {changes, optionChanges}) {
        for (const std::string& assignment : assignments) {
            if (assignment.find('=') == std::string::npos)
                throw UsageError(QStringLiteral("Expected KEY=VALUE, not \"%1\".")
                                     .arg(QString::fromStdString(assignment)));
        }
    }

    const PresetEntry entry = PresetReader(invocation.games()).find(game, invocation.value("preset"));
    printNotes(entry.notes);
    const Preset& preset = entry.preset;
    MatchPlan plan = planOf(preset,
                            Setup::of(game, withAssignments(game.rules, preset.rules, changes),
                                      seed.value_or(QRandomGenerator::global()->generate())));
    plan.origin = seed ? Origin::ChosenSeed : Origin::Ordinary;
    plan.setup.options.fill(withAssignments(game.options, game.options.defaults(), optionChanges));
    return plan;
}

} // namespace quarters::cli
