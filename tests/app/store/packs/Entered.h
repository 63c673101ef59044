// Puts a run on a leaderboard, as playing it would.
#pragma once

#include "app/store/scores/ReplayCheck.h"
#include "app/store/scores/ScoreStore.h"

namespace quarters::test {

inline void enterRun(ScoreStore& store, const Replay& run, const QString& name = {},
                     std::optional<qint64> playedAt = {}, const OwnerId& owner = firstProfile)
{
    store.enterImported({run, checkReplay(run).result(), {name}, {owner}}, playedAt);
}

} // namespace quarters::test
