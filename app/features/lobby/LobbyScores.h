// What the lobby shows of the leaderboard: the best result under the chosen rules, and the kept games.
#pragma once

#include "app/store/scores/KeptGames.h"
#include "app/ui/input/Seating.h"

namespace quarters {

struct WaitingGame {
    QString id;
    QString title; ///< Its players and its level.
    QString progress;
    bool isOfChosenLevel = false;
};

struct LobbyScores {
    QString best;
    QString opponent;                 ///< Empty unless the rules are those of a duel.
    std::vector<WaitingGame> waiting; ///< Games of the chosen level come first, newest first.

    struct Choice {
        MatchPlan plan;
        std::vector<std::string> opponents; ///< Those that the level names, if any.
        Seating seating;
        KeptGames::Filter isOffered;
    };

    /// This waits for the disk, so call it on the score service's thread.
    static LobbyScores read(ScoreStore& store, KeptGames& kept, const Choice& choice);
};

} // namespace quarters
