// The options with which a command chooses a match: --preset, --set, --option and --seed.
#pragma once

#include "app/cli/Command.h"
#include "gamecore/match/Replay.h"

namespace quarters::cli {

/// Those options, followed by the command's own.
std::vector<Option> withRulesOptions(std::vector<Option> own);

/// With nobody in the seats yet. Throws a Refusal with every problem.
MatchPlan planFrom(const Invocation& invocation, const GameDefinition& game);

/// The key of a kind of computer player. Throws a UsageError if the game has none such.
std::string playerKey(const GameDefinition& game, const std::string& typed);

} // namespace quarters::cli
