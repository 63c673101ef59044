#include "editor/trial/TrialRunner.h"

#include <QtConcurrentMap>

namespace quarters {

TrialRunner::TrialRunner(const GameDefinition& game) : m_game(game)
{
    m_pool.setMaxThreadCount(std::max(1, QThread::idealThreadCount() - 1)); // One core is left to the window.
    connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        (m_jobs[index].isUsual ? m_usualGames : m_games).push_back(*m_watcher.resultAt(index));
        ++m_jobsDone;
        emit progressed();
    });
}

void TrialRunner::start(const RuleValues& rules, const std::string& player,
                        const std::vector<std::string>& opponents)
{
    halt();
    const MatchPlan last = std::exchange(m_plan, trialPlan(m_game, rules, player));
    std::ranges::copy(opponents, m_plan.lineup.begin() + 1);
    m_games.clear();
    if (m_usualGames.size() < gamesPerTrial || last.lineup != m_plan.lineup)
        m_usualGames.clear();
    const bool needsUsual = m_usualGames.empty() && !hasGoal(m_game.rules, rules);
    m_jobs.clear();
    for (int seed = 1; seed <= gamesPerTrial; ++seed) {
        m_jobs.push_back({seed});
        if (needsUsual)
            m_jobs.push_back({seed, true});
    }
    const MatchPlan usual = trialPlan(m_game, m_game.rules.defaults(), player);
    m_stopped = false;
    m_jobsDone = 0;
    m_firstGameTime = 0;
    m_clock.start();
    m_watcher.setFuture(QtConcurrent::mapped(&m_pool, m_jobs, [this, usual](Job job) {
        const bool isFirst = job.seed == 1 && !job.isUsual;
        return playTrialGame(job.isUsual ? usual : m_plan, job.seed, m_stopped,
                             isFirst ? &m_firstGameTime : nullptr);
    }));
    emit progressed();
}

std::optional<Ticks> TrialRunner::timeLeft() const
{
    const Ticks elapsed = m_clock.elapsed() * ticksPerSecond / 1000;
    if (m_jobsDone > 0)
        return elapsed * (std::ssize(m_jobs) - m_jobsDone) / m_jobsDone;
    if (const Ticks played = m_firstGameTime; played > 0)
        return elapsed * trialGameLimit * std::ssize(m_jobs) / played / m_pool.maxThreadCount();
    return std::nullopt;
}

void TrialRunner::stop()
{
    halt();
    emit progressed();
}

/// Waits for the threads, which stop within one tick of a game.
void TrialRunner::halt()
{
    m_watcher.cancel(); // Cancelling first ensures that games which are cut short are never reported.
    m_stopped = true;
    m_watcher.waitForFinished();
}

} // namespace quarters
