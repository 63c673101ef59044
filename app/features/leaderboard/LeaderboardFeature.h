// Attaches scores, kept games and replays to the window.
#pragma once

#include "app/features/leaderboard/LeaderboardPage.h"
#include "app/features/leaderboard/ReplayHeader.h"
#include "app/shell/Shell.h"

namespace quarters {

class LeaderboardFeature : public QObject {
    Q_OBJECT

public:
    explicit LeaderboardFeature(Shell& shell);

private:
    void showPage();
    bool meansLastPlayed(const MatchPlan& onScreen) const;
    QWidget* makePage();
    void watch(const std::string& file, const QString& title, ReplayHeader::Source source, Ticks from = 0);
    void watchEntry(const Entry& entry, const QString& name);
    void raceEntry(const Entry& entry, const QString& name);
    void importReplay(PlayedGame game, const std::string& file);
    void exportFile(const QString& title, const QString& suggestedName,
                    const std::function<std::string(ScoreStore&)>& contents);

    Shell& m_shell;
    Services& m_services = m_shell.services();
    std::optional<std::pair<TableKey, qint64>> m_leftAt; ///< For when the page is made again.
    PageOf<LeaderboardPage> m_page{[this] { return makePage(); }};
    QPointer<ReplayDriver> m_replay;
    std::optional<MatchPlan> m_lastPlayed;
    QString m_selectedWhenPlayed; ///< The path of the level or preset that the lobby then stood on.
    qint64 m_latestEntry = 0;     ///< The page opens on it.
};

} // namespace quarters
