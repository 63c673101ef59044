// The user's leaderboard, as the subcommands open it.
#pragma once

#include "app/cli/Command.h"
#include "app/store/files/Files.h"
#include "app/store/scores/ScoreStore.h"

namespace quarters::cli {

/// Reports the recovery of a damaged database on standard error.
inline ScoreStore userScores(const Invocation& invocation)
{
    return {invocation.games(), dataFolder(), [](const Text& news) { printNote(news.english()); }};
}

} // namespace quarters::cli
