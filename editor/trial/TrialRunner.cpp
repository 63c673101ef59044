#include "editor/trial/TrialRunner.h"

#include "editor/shared/work/SideBySide.h"

#include <QtConcurrentMap>

namespace quarters {

TrialRunner::TrialRunner(const GameDefinition& game) : m_game(game)
{
    m_pool.setMaxThreadCount(allCoresButOne());
    connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, this, &TrialRunner::take);
    connect(&m_search, &BackgroundSearch::finished, this, &TrialRunner::followSolver);
}

void TrialRunner::start(const RuleValues& rules, const std::string& player,
                        const std::vector<std::string>& opponents)
{
    halt();
    const MatchPlan last = std::exchange(m_plan, trialPlan(m_game, rules, player));
    std::ranges::copy(opponents, m_plan.lineup.begin() + 1);
    m_answer = {};
    if (m_usualGames.size() < gamesPerTrial || last.lineup != m_plan.lineup)
        m_usualGames.clear();
    if (m_plan.setup.format().isPuzzle) { // The computer players never think ahead in one.
        solver::canBeWon(m_plan.setup) ? askSolver() : turnTo(Method::None);
        emit progressed();
        return;
    }

    turnTo(mayBafflePlayer(m_plan) ? Method::Probing : Method::Playing);
    const bool needsUsual = m_usualGames.empty() && !hasGoal(m_game.rules, rules);
    std::vector<Job> jobs;
    for (int seed = 1; seed <= gamesPerTrial; ++seed) {
        jobs.push_back({seed});
        if (needsUsual)
            jobs.push_back({seed, true});
    }
    run(std::move(jobs), [this, usual = trialPlan(m_game, m_game.rules.defaults(), player)](Job job) {
        const bool isFirst = job.seed == 1 && !job.isUsual;
        return playTrialGame(job.isUsual ? usual : m_plan, job.seed, m_stopped,
                             isFirst ? &m_firstGameTime : nullptr);
    });
    emit progressed();
}

void TrialRunner::run(std::vector<Job> jobs, const Play& play)
{
    m_jobs = std::move(jobs);
    m_stopped = false;
    m_clock.start();
    m_watcher.setFuture(QtConcurrent::mapped(&m_pool, m_jobs, [play](Job job) { return play(job); }));
}

void TrialRunner::take(int job)
{
    if (m_stopped) // Games are reported in batches, and an earlier one of this batch has ended the run.
        return;
    if (const std::optional<TrialGame> game = m_watcher.resultAt(job))
        (m_jobs[job].isUsual ? m_usualGames : m_games).push_back(*game);
    ++m_jobsDone;
    if (m_method == Method::Probing)
        judgeProbe();
    else if (m_method == Method::Following && 2 * (m_jobsDone - std::ssize(m_games)) > followingGames)
        turnTo(Method::None); // The few games that it could judge would give a slanted picture.
    emit progressed();
}

/// It goes by the first seeds and not by the first games to end, so that a trial repeats.
void TrialRunner::judgeProbe()
{
    TrialGames probe = m_games;
    std::erase_if(probe, [](const TrialGame& game) { return game.seed > probingGames; });
    const int won = countOutcomes(probe, Outcome::Won);
    if (2 * won >= probingGames)
        m_method = Method::Playing;
    else if (2 * (std::ssize(probe) - won) > probingGames)
        askSolver();
}

void TrialRunner::askSolver()
{
    constexpr std::chrono::seconds timeLimit(30);
    turnTo(Method::Solving);
    MatchPlan plan = m_plan;
    plan.setup.seed = 1;
    m_search.start([this, plan, timeLimit](const BackgroundSearch::Link& link) {
        solver::Settings settings = link.settings(timeLimit);
        settings.stopsAtFirstWin = true;
        link.post([this, answer = solver::solve(plan, settings)] { m_answer = answer; });
    });
}

void TrialRunner::followSolver()
{
    const bool canFollow = m_answer.win && !solver::isPuzzle(m_plan.setup);
    turnTo(canFollow ? Method::Following : Method::None);
    if (canFollow) {
        std::vector<Job> jobs;
        for (int seed = 1; seed <= followingGames; ++seed)
            jobs.push_back({seed});
        run(std::move(jobs), [this, win = m_answer.win->replay](Job job) {
            return followTrialGame(win, job.seed, m_stopped);
        });
    }
    emit progressed();
}

/// Ends whatever runs, and drops its games.
void TrialRunner::turnTo(Method method)
{
    halt();
    m_method = method;
    m_games.clear();
    m_jobs.clear();
    m_jobsDone = 0;
    m_firstGameTime = 0;
    emit gamesDropped();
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
    m_search.stop();
    m_watcher.cancel(); // Cancelling first ensures that games which are cut short are never reported.
    m_stopped = true;
    m_watcher.waitForFinished();
}

} // namespace quarters
