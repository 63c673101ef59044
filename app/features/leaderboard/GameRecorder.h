// Follows a play page. It keeps a copy of the game in progress, shows the best score, and enters
// the result when the game ends or is given up.
#pragma once

#include "app/shell/Shell.h"
#include "app/store/scores/ScoreService.h"

namespace quarters {

class GameRecorder : public QObject {
public:
    GameRecorder(Shell& shell, PlayPage& page, ScoreService& scores);

    /// Plays on a kept game that this window holds.
    void playOn(const QString& id, Session session);

private:
    void begin(const Session& session);
    void showBest(const MatchPlan& plan);
    void keepCopy(Ticks ifOlderThan);
    void setAside(const Session& session);
    void finish(const Session& session);
    PlayedGame played(const Session& session) const;

    Shell& m_shell;
    PlayPage& m_page;
    ScoreService& m_scores;
    QString m_id; ///< Of the game on the play page.
    QString m_resumedId;
    Ticks m_keptAt = 0;
};

} // namespace quarters
