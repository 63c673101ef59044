// What the lobby shows of the leaderboard: the best result under the chosen rules, and a kept game.
#pragma once

#include "app/store/scores/KeptGames.h"

namespace quarters {

struct LobbyScores {
    QString best;
    QString opponent; ///< Of a duel.
    QString keptGame; ///< How far it has come.

    /// Waits for the disk.
    static LobbyScores read(ScoreStore& store, KeptGames& kept, const MatchPlan& plan,
                            const SeatNames& names);
};

} // namespace quarters
