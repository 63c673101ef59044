// The subcommands. Each is defined in a file of its name.
#pragma once

#include "app/cli/Command.h"

namespace quarters::cli {

Command playCommand();
Command replayCommand();
Command presetsCommand();
Command checkCommand();
Command rulesCommand();
[[gnu::weak]] Command scoresCommand();
[[gnu::weak]] Command submitCommand();
[[gnu::weak]] Command botCommand();
[[gnu::weak]] Command hostCommand();
[[gnu::weak]] Command joinCommand();

} // namespace quarters::cli
