#include "editor/solving/SolveRunner.h"

#include "gamecore/game/Ranks.h"
#include "gamecore/match/Medals.h"

namespace quarters {

namespace {

bool improvesOn(const solver::Win& win, const solver::Win& other)
{
    const MatchFormat format = win.replay.plan.setup.format();
    if (win.isShortest || !win.moveEnds.empty())
        return win.moveEnds.size() <= other.moveEnds.size();
    const auto measured = [&](const solver::Win& one) {
        return Win{one.status.scores[0], one.replay.ticks, roundsLostIn(one.status, format),
                   one.status.moves};
    };
    const Win first = measured(win);
    const Win second = measured(other);
    return isBetter(first, second, format.ranking)
        || (!isBetter(second, first, format.ranking) && first.ticks < second.ticks);
}

} // namespace

SolveRunner::SolveRunner()
{
    connect(&m_search, &BackgroundSearch::finished, this, [this] { enter(Stage::Ended); });
}

void SolveRunner::start(const MatchPlan& plan, std::chrono::seconds timeLimit)
{
    clear();
    m_plan = plan;
    m_timeLimit = timeLimit;
    m_search.start(
        [this, plan, timeLimit](const BackgroundSearch::Link& link) { search(link, plan, timeLimit); });
    enter(Stage::FirstWin);
}

/// It runs on the search's thread.
void SolveRunner::search(const BackgroundSearch::Link& link, const MatchPlan& plan,
                         std::chrono::seconds timeLimit)
{
    const auto tell = [this](const solver::Answer& answer) { take(answer); };
    solver::Settings settings = link.settings(timeLimit);
    settings.stopsAtFirstWin = true;
    const solver::Answer first = link.solve(plan, settings, tell);
    if (!first.win)
        return;

    link.post([this] { enter(Stage::CheapWays); });
    settings = link.settings(timeLimit);
    solver::findShortcuts(plan, settings, [&](const solver::Finding& finding) {
        link.post([this, finding] {
            m_findings.push_back(finding);
            emit progressed();
        });
    });
    link.post([this, isWhole = !settings.shouldStop()] { m_hasAllFindings = isWhole; });
    if (first.win->isShortest)
        return;

    link.post([this] { enter(Stage::BetterWin); });
    link.solve(plan, link.settings(timeLimit), tell);
}

void SolveRunner::stop()
{
    if (!isRunning())
        return;
    m_search.stop();
    enter(Stage::Ended);
}

void SolveRunner::clear()
{
    m_search.stop();
    m_plan.reset();
    m_answer = {};
    m_findings.clear();
    m_hasAllFindings = false;
    enter(Stage::None);
}

int SolveRunner::percentOfTime() const
{
    return static_cast<int>(std::min<qint64>(100, 100 * m_stageClock.elapsed() / m_timeLimit.count()));
}

void SolveRunner::enter(Stage stage)
{
    m_stage = stage;
    m_stageClock.start();
    m_earlierPositions = m_answer.positions;
    emit progressed();
}

void SolveRunner::take(const solver::Answer& answer)
{
    std::optional<solver::Win> best = std::move(m_answer.win);
    m_answer = answer;
    m_answer.positions += m_earlierPositions;
    // The search for a better win starts afresh, so at first it has a worse one or none.
    if (best && !(answer.win && improvesOn(*answer.win, *best)))
        m_answer.win = std::move(best);
    emit progressed();
}

} // namespace quarters
