#include "app/cli/Commands.h"
#include "app/formats/ResultLine.h"
#include "app/store/scores/ReplayCheck.h"

namespace quarters::cli {

namespace {

void runReplay(const Invocation& invocation)
{
    const Timeline timeline = checkReplayFile(invocation.argument(0), invocation.games());
    printLine(resultLine(timeline.checked(), timeline.result()));
}

} // namespace

Command replayCommand()
{
    return {"replay", {"FILE"}, "Play a replay again, check it, and print its result line.", {}, runReplay};
}

} // namespace quarters::cli
