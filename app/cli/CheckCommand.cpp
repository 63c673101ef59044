#include "app/cli/Commands.h"
#include "app/formats/PresetFormat.h"
#include "app/store/presets/PresetLibrary.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/Validation.h"

namespace quarters::cli {

namespace {

void runCheck(const Invocation& invocation)
{
    const Preset preset = PresetLibrary(invocation.games()).load(invocation.argument(0)).preset;
    const GameDefinition& game = findGame(invocation.games(), preset.game);
    printLine(trimmed(writePreset(preset, game)));
    for (const Problem& warning : warningsAbout(game.rules, preset.rules))
        printNote("Warning: " + warning.withKey().english());
}

} // namespace

Command checkCommand()
{
    return {"check", {"FILE"}, "Print a preset with every rule filled in, or every problem.", {}, runCheck};
}

} // namespace quarters::cli
