#include "app/features/campaign/ProofSearch.h"

#include "editor/shared/search/AnswerWords.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/match/Playback.h"

namespace quarters {

ProofSearch::ProofSearch()
{
    connect(&m_search, &BackgroundSearch::finished, this, &ProofSearch::finish);
}

void ProofSearch::start(const PackLevel& level, const MatchPlan& plan)
{
    m_level = level;
    m_answer = {};
    m_problems.clear();
    m_search.start([this, plan](const BackgroundSearch::Link& link) {
        link.solve(plan, link.settings(timeLimit), [this](const solver::Answer& answer) {
            m_answer = answer;
            emit progressed();
        });
    });
    emit progressed();
}

void ProofSearch::stop()
{
    if (!isRunning())
        return;
    m_search.stop();
    finish();
}

void ProofSearch::finish()
{
    if (m_answer.win) {
        try {
            Playback run(m_answer.win->replay);
            run.runToEnd();
            m_level->prove(run.replay(), run.match());
            emit proved(*m_level);
        } catch (const Refusal& refusal) {
            m_problems = refusal.problems();
        }
    }
    emit progressed();
}

QString ProofSearch::reportOn(const PackLevel& level) const
{
    if (!m_level || m_level->key != level.key)
        return {};
    if (isRunning())
        return m_answer.win ? AnswerWords::bestFound(*m_answer.win) + u' ' + tr("Looking for a better win…")
                            : tr("The computer is searching…");
    if (m_answer.win)
        return messagesOf(m_problems);
    return level.result ? QString() : AnswerWords::whyNoWin(m_answer);
}

} // namespace quarters
