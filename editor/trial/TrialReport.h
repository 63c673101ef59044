// Puts the games of a trial into words, however few there are so far.
#pragma once

#include "editor/trial/TrialRunner.h"

#include <QCoreApplication>

namespace quarters {

class TrialReport {
    Q_DECLARE_TR_FUNCTIONS(quarters::TrialReport)

public:
    explicit TrialReport(const TrialRunner& runner) : m_runner(runner) {}

    bool isDuel() const { return m_runner.plan().setup.format().ranking == Ranking::Duel; }
    /// Whether there is a goal, or a game was won all the same.
    bool goesByWins() const;

    /// Whether there are games that count. Without them, the report only says why it has no verdict.
    bool hasVerdict() const { return !m_games.empty() && m_runner.method() != TrialRunner::Method::Probing; }
    /// Empty if there is nothing to explain.
    QString whyNoVerdict() const;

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
