#include "app/cli/Commands.h"
#include "app/files/Files.h"
#include "app/formats/ReplayFormat.h"
#include "app/formats/ResultLine.h"
#include "gamecore/match/Playback.h"

namespace quarters::cli {

namespace {

void runReplay(const Invocation& invocation)
{
    Playback playback(readReplay(readFile(invocation.argument(0), maxReplayBytes), invocation.games()));
    playback.runToEnd();
    printLine(resultLine(playback.match()));
}

} // namespace

Command replayCommand()
{
    return {"replay", {"FILE"}, "Play a replay again, check it, and print its result line.", {}, runReplay};
}

} // namespace quarters::cli
