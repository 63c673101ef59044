// Attaches scores, kept games and replays to the window. Its pages are made when first shown.
#pragma once

#include "app/features/leaderboard/LobbyScores.h"

#include <memory>

namespace quarters {

class LeaderboardPage;
class ReplayPage;

class LeaderboardFeature : public QObject {
    Q_OBJECT

public:
    explicit LeaderboardFeature(Shell& shell);
    ~LeaderboardFeature() override;

private:
    LeaderboardPage& leaderboardPage();
    ReplayPage& replayPage();

    void toggleLeaderboard();
    void refresh();
    void watchEntry(const Entry& entry, const QString& name);
    bool openReplay(const QString& path, std::string_view bytes);
    void chooseReplay();
    void importReplay(const PlayedGame& game);
    void exportFile(const QString& title, const QString& suggestedName,
                    const std::function<std::string(ScoreStore&)>& contents);

    Shell& m_shell;
    ScoreService m_scores;
    GameRecorder m_recorder;
    LobbyScores m_lobbyScores;
    qint64 m_latestEntry = 0; ///< The page opens on it.
    // Owned here, though they lie in the window, because they must not outlive the keeper.
    std::unique_ptr<LeaderboardPage> m_leaderboardPage;
    std::unique_ptr<ReplayPage> m_replayPage;
};

} // namespace quarters
