// Keeps a running match on the leaderboard as broken off, and renews that every few seconds. If the program
// is killed, the match stays there with its score so far. It is for matches that cannot be continued, as kept
// games can.
#pragma once

#include "app/store/scores/ScoreService.h"

#include <QTimer>

#include <memory>

namespace quarters {

class SafetyEntry {
public:
    /// The first entry is made after a second. `soFar` gives a game that is marked as broken off.
    SafetyEntry(ScoreService& scores, std::function<PlayedGame()> soFar);
    /// Removes the entry, so destroy it before the real result is entered.
    ~SafetyEntry();

private:
    void replaceWith(const std::optional<PlayedGame>& game);

    ScoreService& m_scores;
    /// The identity of the entered replay; empty if there is none. Only the service's thread uses it.
    std::shared_ptr<QByteArray> m_entered = std::make_shared<QByteArray>();
    QTimer m_timer;
    bool m_hasEntered = false;
};

} // namespace quarters
