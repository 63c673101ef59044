// Solves a level in the background: first any win, then the cheap ways, and then a better win.
#pragma once

#include "editor/shared/search/BackgroundSearch.h"
#include "gamecore/solver/Findings.h"

#include <QElapsedTimer>

namespace quarters {

class SolveRunner : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { None, FirstWin, CheapWays, BetterWin, Ended };

    SolveRunner();

    /// The plan must be one that can be won. Each stage may take that long.
    void start(const MatchPlan& plan, std::chrono::seconds timeLimit);
    /// Keeps what has been found.
    void stop();
    /// Stops, and forgets everything.
    void clear();

    Stage stage() const { return m_stage; }
    bool isRunning() const { return m_search.isRunning(); }
    /// How much of its time the present stage has used.
    int percentOfTime() const;
    /// Call this only once it has been started.
    const MatchPlan& plan() const { return *m_plan; }
    const solver::Answer& answer() const { return m_answer; }
    const std::vector<solver::Finding>& findings() const { return m_findings; }
    /// False if the search for cheap ways has not run to its end.
    bool hasAllFindings() const { return m_hasAllFindings; }

signals:
    void progressed();

private:
    void search(const BackgroundSearch::Link& link, const MatchPlan& plan, std::chrono::seconds timeLimit);
    void enter(Stage stage);
    void take(const solver::Answer& answer);

    Stage m_stage = Stage::None;
    std::optional<MatchPlan> m_plan;
    std::chrono::milliseconds m_timeLimit{1};
    QElapsedTimer m_stageClock;
    solver::Answer m_answer;
    std::int64_t m_earlierPositions = 0; ///< Those of the stages that have ended.
    std::vector<solver::Finding> m_findings;
    bool m_hasAllFindings = false;
    BackgroundSearch m_search;
};

} // namespace quarters
