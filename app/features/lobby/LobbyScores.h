// What the lobby shows of the leaderboard: the best result under the chosen rules, and the kept games.
#pragma once

#include "app/store/scores/KeptGames.h"
#include "app/ui/input/Seating.h"

namespace quarters {

struct WaitingGame {
    QString id;
    QString players; ///< Empty if none of them has a name.
    QString level;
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
        bool isPlayable
            = true; ///< If not, no score or kept game is its own, and the plan only names the game.
    };

    /// This waits for the disk, so call it on the score service's thread.
    static LobbyScores read(ScoreStore& store, KeptGames& kept, const Choice& choice);
};

} // namespace quarters
