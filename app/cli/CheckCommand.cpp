#include "app/cli/Commands.h"
#include "app/formats/PresetFormat.h"
#include "app/store/presets/PresetLibrary.h"
#include "gamecore/base/Words.h"

namespace quarters::cli {

namespace {

void runCheck(const Invocation& invocation)
{
    const Preset preset = PresetLibrary(invocation.games()).load(invocation.argument(0)).preset;
    printLine(trimmed(writePreset(preset, findGame(invocation.games(), preset.game))));
}

} // namespace

Command checkCommand()
{
    return {"check", {"FILE"}, "Print a preset with every rule filled in, or every problem.", {}, runCheck};
}

} // namespace quarters::cli
