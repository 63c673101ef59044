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
    QString opponent;                 ///< Empty unless the rules are those of a duel.
    std::vector<WaitingGame> waiting; ///< Games under the chosen rules come first, newest first.

    /// This waits for the disk, so call it on the score service's thread.
    static LobbyScores read(ScoreStore& store, KeptGames& kept, const MatchPlan& plan,
                            const SeatNames& names);
};

} // namespace quarters
