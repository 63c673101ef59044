// Puts the games of a trial into words, however few there are so far.
#pragma once

#include "editor/trial/TrialRunner.h"

#include <QCoreApplication>

namespace quarters {

class TrialReport {
    Q_DECLARE_TR_FUNCTIONS(quarters::TrialReport)

public:
    /// The runner must have at least one game.
    explicit TrialReport(const TrialRunner& runner) : m_runner(runner) {}

    bool isDuel() const { return m_runner.plan().setup.format().ranking == Ranking::Duel; }
    /// Whether there is a goal, or a game was won all the same.
    bool goesByWins() const;

    /// The share of games won and the time to win; or, with no way to win, the comparison with the defaults.
    QString headline() const;
    /// The verdict, its margin of error, and the count of each outcome.
    QString details() const;
    QString aboutDeaths() const;
    QString lineFor(const TrialGame& game) const;

private:
    int seats() const { return m_runner.plan().setup.format().seats; }

    const TrialRunner& m_runner;
    const TrialGames& m_games = m_runner.games();
};

} // namespace quarters
