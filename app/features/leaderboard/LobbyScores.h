// What the lobby shows of the leaderboard: the best result under the chosen rules, and the offer to
// continue a kept game.
#pragma once

#include "app/features/leaderboard/GameRecorder.h"

#include <atomic>

namespace quarters {

class LobbyScores : public QObject {
    Q_OBJECT

public:
    LobbyScores(Shell& shell, ScoreService& scores, GameRecorder& recorder);
    ~LobbyScores() override { m_isClosing = true; }

    void refresh();

private:
    void takeKeptGame();
    void windForward(const KeptGame& kept);

    Shell& m_shell;
    ScoreService& m_scores;
    GameRecorder& m_recorder;
    int m_request = 0; ///< Answers to earlier ones are out of date.
    std::atomic<bool> m_isClosing = false;
    Background m_winder;
};

} // namespace quarters
