// The user's leaderboard and profiles, as the subcommands open it.
#pragma once

#include "app/cli/Command.h"
#include "app/store/files/Files.h"
#include "app/store/profiles/Profiles.h"
#include "app/store/scores/ScoreStore.h"

namespace quarters::cli {

/// Reports the recovery of a damaged database on standard error.
inline ScoreStore userScores(const Invocation& invocation)
{
    return {invocation.games(), dataFolder(), [](const Text& news) { printNote(news.english()); }};
}

/// Throws a Refusal if the profiles cannot be read, since a result could then go to the wrong person.
struct UserProfiles {
    UserProfiles() { refuseIfAny(profiles.problems()); }

    Settings settings;
    Profiles profiles{settings, dataFolder()};
};

/// Each --name, of which there is at least one.
QStringList namesGiven(const Invocation& invocation);

} // namespace quarters::cli
