// Answers the hint button of a puzzle that is played at this computer: with the next move, or with the news
// that the position is lost. Hints go on for as long as the player follows them.
#pragma once

#include "app/features/play/HintPlan.h"
#include "app/ui/play/LocalDriver.h"
#include "editor/shared/search/BackgroundSearch.h"

namespace quarters {

class Hints : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds timeLimit{15};

    /// Becomes a child of the driver.
    explicit Hints(LocalDriver& driver);

signals:
    void changed();

private:
    const Match& match() const { return m_driver.session().match(); }

    void showOn(MatchPage& page);
    void follow();
    void forget();
    void ask();
    /// False if the plan does not pass through the present position.
    bool showPlannedMove();
    void showMove(const HintMove& move);
    void showLoss();
    void show(const QString& words, std::shared_ptr<const Match> next = {});

    LocalDriver& m_driver;
    std::int64_t m_moves = match().status().moves; ///< Before the last tick.
    HintPlan m_plan;
    std::optional<WayBack> m_wayBack; ///< Set while the position is known to be lost.
    QString m_words;
    std::shared_ptr<const Match> m_next; ///< The position to which the shown move leads.
    BackgroundSearch m_search;
};

} // namespace quarters
