// What the lobby shows of the leaderboard: the best result under the chosen rules, and the kept games.
#pragma once

#include "app/store/scores/KeptGames.h"

namespace quarters {

struct WaitingGame {
    QString id;
    QString preset;
    QString progress;
};

struct LobbyScores {
    QString best;
    QString opponent;                 ///< Of a duel.
    std::vector<WaitingGame> waiting; ///< Those under the chosen rules first, and the newest of them first.

    /// Waits for the disk.
    static LobbyScores read(ScoreStore& store, KeptGames& kept, const MatchPlan& plan,
                            const SeatNames& names);
};

} // namespace quarters
