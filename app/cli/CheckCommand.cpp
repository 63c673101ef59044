#include "app/cli/Commands.h"
#include "app/cli/PrintPreset.h"
#include "app/store/presets/PresetReader.h"

namespace quarters::cli {

namespace {

void runCheck(const Invocation& invocation)
{
    const PresetEntry entry = PresetReader(invocation.games()).load(invocation.argument(0));
    printPreset(entry.preset, invocation.games());
    printNotes(entry.notes);
}

} // namespace

Command checkCommand()
{
    return {"check", {"FILE"}, "Print a preset with every rule filled in, or every problem.", {}, runCheck};
}

} // namespace quarters::cli
