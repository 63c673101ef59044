// Has the solver search for the proof of one level of a pack.
#pragma once

#include "app/formats/Pack.h"
#include "editor/shared/search/BackgroundSearch.h"

namespace quarters {

class ProofSearch : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds timeLimit{30};

    ProofSearch();

    void start(const PackLevel& level, const MatchPlan& plan);
    /// Keeps the best win so far, if there is one.
    void stop();

    bool isRunning() const { return m_search.isRunning(); }
    /// What it is doing for that level, or why it gave no proof. Empty if it has nothing to say of it.
    QString reportOn(const PackLevel& level) const;

signals:
    void progressed();
    void proved(const quarters::PackLevel& level);

private:
    void finish();

    std::optional<PackLevel> m_level; ///< It has a proof once the solver has won.
    solver::Answer m_answer;
    Problems m_problems;
    BackgroundSearch m_search;
};

} // namespace quarters
