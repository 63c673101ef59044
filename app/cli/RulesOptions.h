// The options with which a command chooses a match.
#pragma once

#include "app/cli/Command.h"
#include "gamecore/match/Replay.h"
#include "gamecore/rules/Preset.h"

namespace quarters::cli {

inline const QList<Option> rulesOptions{
    {"preset", "NAME|FILE", "Start from this preset instead of the default one."},
    {"set", "KEY=VALUE", "Change a rule. VALUE is JSON or a bare word. May be repeated."},
    {"option", "KEY=VALUE", "Change a player's option, for every seat. May be repeated."},
    {"seed", "N", "Seed the game's chance. Random if left out."},
};

/// With the preset's opponents in the seats, and with its name and texts unless the setup has other rules.
MatchPlan planOf(const Preset& preset, Setup setup);

/// With only the preset's opponents in the seats. Throws a Refusal with every problem.
MatchPlan planFrom(const Invocation& invocation, const GameDefinition& game);

} // namespace quarters::cli
