#include "editor/trial/TrialRunner.h"

#include <QThread>

#include <algorithm>

namespace quarters {

TrialRunner::TrialRunner(const GameDefinition& game, QObject* parent) : QObject(parent), m_game(game)
{
    m_pool.setMaxThreadCount(std::max(1, QThread::idealThreadCount() - 1)); // One is the window's.
}

TrialRunner::~TrialRunner()
{
    *m_cancelled = true;
    m_pool.clear();
    m_pool.waitForDone();
}

void TrialRunner::start(const RuleValues& rules)
{
    *m_cancelled = true;
    m_pool.clear();
    m_cancelled = std::make_shared<std::atomic<bool>>();
    m_games.clear();
    const bool needsUsual = m_usualGames.size() < gamesPerTrial;
    if (needsUsual)
        m_usualGames.clear();

    m_left = 0;
    const auto edited = std::make_shared<const RuleValues>(rules);
    const auto usual = std::make_shared<const RuleValues>(m_game.rules.defaults());
    for (int seed = 1; seed <= gamesPerTrial; ++seed) {
        enqueue(edited, seed, m_games);
        if (needsUsual)
            enqueue(usual, seed, m_usualGames);
    }
    m_planned = m_left;
    emit progressed();
}

void TrialRunner::cancel()
{
    *m_cancelled = true;
    m_pool.clear();
    m_left = 0;
    emit progressed();
}

int TrialRunner::percentDone() const
{
    return 100 * (m_planned - m_left) / std::max(1, m_planned);
}

void TrialRunner::enqueue(const std::shared_ptr<const RuleValues>& rules, int seed, TrialGames& results)
{
    ++m_left;
    m_pool.start([this, rules, seed, &results, cancelled = m_cancelled] {
        const auto game = playTrialGame(m_game, *rules, seed, *cancelled);
        const auto report = [this, game, &results, cancelled] {
            if (*cancelled)
                return;
            results.push_back(*game);
            --m_left;
            emit progressed();
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

} // namespace quarters
