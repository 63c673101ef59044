// What the commands that take --record share.
#pragma once

#include "app/cli/Command.h"
#include "app/store/files/Paths.h"

namespace quarters::cli {

/// On standard output, unless the replay goes there: whatever reads that must get nothing else.
inline void printResultBesideRecord(const Invocation& invocation, std::string_view line)
{
    constexpr int standardOutput = 1;
    if (invocation.has("record") && descriptorAt(invocation.value("record")) == standardOutput)
        printNote(line);
    else
        printLine(line);
}

} // namespace quarters::cli
