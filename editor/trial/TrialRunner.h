// Plays the games of a trial on other threads: the edited rules, and the defaults to compare with.
#pragma once

#include "editor/trial/Trial.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QThreadPool>

namespace quarters {

class TrialRunner : public QObject {
    Q_OBJECT

public:
    explicit TrialRunner(const GameDefinition& game);
    ~TrialRunner() override { stop(); }

    /// The rules have no problems. The same rules always give the same games.
    void start(const RuleValues& rules);
    void cancel();

    bool isRunning() const { return !m_stopped && !isComplete(); }
    bool isComplete() const
    {
        return m_games.size() == gamesPerTrial && m_usualGames.size() == gamesPerTrial;
    }
    int percentDone() const
    {
        return 100 * m_watcher.progressValue() / std::max(1, m_watcher.progressMaximum());
    }
    /// At the pace so far; nothing until a game has ended.
    std::optional<Ticks> timeLeft() const;
    /// Those of the last trial.
    const RuleValues& rules() const { return m_rules; }
    /// In the order in which they ended.
    const TrialGames& games() const { return m_games; }
    const TrialGames& usualGames() const { return m_usualGames; }

signals:
    /// A game has ended, or the trial has been started or cancelled.
    void progressed();

private:
    struct Job {
        int seed = 0;
        bool isUsual = false;
    };

    void stop();

    const GameDefinition& m_game;
    RuleValues m_rules = m_game.rules.defaults();
    std::vector<Job> m_jobs;
    TrialGames m_games;
    TrialGames m_usualGames;            ///< Kept from one trial to the next.
    std::atomic<bool> m_stopped = true; ///< Cancelling a future alone would let a long game run to its end.
    QElapsedTimer m_clock;
    int m_jobsDone = 0;
    QThreadPool m_pool;
    QFutureWatcher<std::optional<TrialGame>> m_watcher;
};

} // namespace quarters
