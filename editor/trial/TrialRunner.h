// Plays the games of a trial on other threads: the edited rules and, if they have no goal to go by, the
// defaults to compare with. Where the computer player does not understand a level, it turns to the solver.
#pragma once

#include "editor/shared/search/BackgroundSearch.h"
#include "editor/trial/Trial.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QThreadPool>

namespace quarters {

class TrialRunner : public QObject {
    Q_OBJECT

public:
    enum class Method : std::uint8_t {
        Playing,   ///< The computer player's games count.
        Probing,   ///< Its first games have yet to show whether it understands the level.
        Solving,   ///< It does not, so the solver searches for a win.
        Following, ///< The games follow that win, with a person's slips.
        None,      ///< The trial cannot judge.
    };

    explicit TrialRunner(const GameDefinition& game);
    ~TrialRunner() override { halt(); }

    /// The rules must have no problems. The same rules and players always give the same games. Opponents
    /// take the seats after the first.
    void start(const RuleValues& rules, const std::string& player = {},
               const std::vector<std::string>& opponents = {});
    /// Keeps the games so far.
    void stop();

    Method method() const { return m_method; }
    /// What the solver found, if it was asked.
    const solver::Answer& answer() const { return m_answer; }
    int gamesWanted() const { return m_method == Method::Following ? followingGames : gamesPerTrial; }

    bool isRunning() const { return m_search.isRunning() || (!m_stopped && m_jobsDone < std::ssize(m_jobs)); }
    int percentDone() const { return 100 * m_jobsDone / std::max(1, static_cast<int>(m_jobs.size())); }
    /// Goes by the games that have ended. Until one has, it assumes that every game lasts to the limit, at
    /// the pace of the first. It is unknown only before the first tick.
    std::optional<Ticks> timeLeft() const;
    /// How much game time the first game has been played for.
    Ticks firstGameTime() const { return m_firstGameTime; }
    /// The plan of the last trial.
    const MatchPlan& plan() const { return m_plan; }
    /// The games are in the order in which they ended.
    const TrialGames& games() const { return m_games; }
    const TrialGames& usualGames() const { return m_usualGames; }

signals:
    /// A game has ended, or the trial has been started or stopped.
    void progressed();
    /// The games so far no longer count.
    void gamesDropped();

private:
    struct Job {
        int seed = 0;
        bool isUsual = false;
    };

    /// Gives a job's game on another thread.
    using Play = std::function<std::optional<TrialGame>(Job)>;

    void run(std::vector<Job> jobs, const Play& play);
    void take(int job);
    void judgeProbe();
    void askSolver();
    void followSolver();
    void turnTo(Method method);
    void halt();

    const GameDefinition& m_game;
    MatchPlan m_plan = trialPlan(m_game, m_game.rules.defaults());
    Method m_method = Method::Playing;
    solver::Answer m_answer;
    BackgroundSearch m_search;
    std::vector<Job> m_jobs;
    TrialGames m_games;
    TrialGames m_usualGames;            ///< Kept from one trial to the next.
    std::atomic<bool> m_stopped = true; ///< Cancelling a future alone would let a long game run to its end.
    std::atomic<Ticks> m_firstGameTime = 0;
    QElapsedTimer m_clock;
    int m_jobsDone = 0;
    QThreadPool m_pool;
    QFutureWatcher<std::optional<TrialGame>> m_watcher;
};

} // namespace quarters
