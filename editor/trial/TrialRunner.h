// Plays the games of a trial on other threads: the edited rules, and the defaults to compare with.
#pragma once

#include "editor/trial/Trial.h"

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace quarters {

class TrialRunner : public QObject {
    Q_OBJECT

public:
    explicit TrialRunner(const GameDefinition& game, QObject* parent = nullptr);
    ~TrialRunner() override;

    /// The rules have no problems. The same rules always give the same games.
    void start(const RuleValues& rules);
    void cancel();

    bool isRunning() const { return m_left > 0; }
    int percentDone() const;
    /// In the order in which they ended.
    const TrialGames& games() const { return m_games; }
    const TrialGames& usualGames() const { return m_usualGames; }

signals:
    /// A game has ended, or the trial has been started or cancelled.
    void progressed();

private:
    void enqueue(const std::shared_ptr<const RuleValues>& rules, int seed, TrialGames& results);

    const GameDefinition& m_game;
    TrialGames m_games;
    TrialGames m_usualGames; ///< Kept from one trial to the next.
    int m_planned = 0;
    int m_left = 0;
    std::shared_ptr<std::atomic<bool>> m_cancelled = std::make_shared<std::atomic<bool>>();
    QThreadPool m_pool;
};

} // namespace quarters
