// The subcommands. Each is defined in a file of its name.
#pragma once

#include "app/cli/Command.h"

namespace quarters::cli {

Command playCommand();
Command replayCommand();
Command presetsCommand();
Command checkCommand();
Command solveCommand();
Command importCommand();
Command rulesCommand();
Command logicCommand();
Command scoresCommand();
Command submitCommand();
Command medalsCommand();
Command shareCommand();
Command packMakeCommand();
Command packCheckCommand();
Command packsCommand();
Command dailyCommand();
Command botCommand();
Command hostCommand();
Command joinCommand();

} // namespace quarters::cli
