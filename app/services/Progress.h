// How far the current profile has come in the levels. It only remembers what the scores last said.
#pragma once

#include "app/store/packs/PackEntry.h"
#include "app/store/profiles/Profiles.h"
#include "app/store/scores/ScoreService.h"
#include "app/store/scores/Wins.h"

#include <QTimer>

namespace quarters {

class Progress : public QObject {
    Q_OBJECT

public:
    Progress(ScoreService& scores, const Profiles& profiles);

    void refresh();
    /// Looks at the date now and then every second, for as long as a page shows the daily levels.
    void watchDate();
    void stopWatchingDate() { m_dateCheck.stop(); }
    /// Whether the wins have been read yet. Until they are, wins() is empty.
    bool isKnown() const { return m_isKnown; }
    const Wins& wins() const { return m_wins; }

    int levelsWon(const Pack& pack) const;
    /// The first level with no medal; if all have one, the very first. For the daily levels it is today's.
    LevelRef firstOpen(const SharedPack& pack) const;
    /// The next level with no medal, wrapping round at the end. If all have one, it is the level that
    /// follows.
    std::optional<LevelRef> after(const LevelRef& level) const;

signals:
    /// Also when the watched date changes, and with it the daily level and the streak.
    void changed();

private:
    ScoreService& m_scores;
    const Profiles& m_profiles;
    QDate m_today = QDate::currentDate();
    QTimer m_dateCheck;
    Wins m_wins;
    bool m_isKnown = false;
};

} // namespace quarters
