// The page of the trial: its progress, the verdict, and the spreads that the verdict rests on.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/trial/TrialRunner.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace quarters {

class SpreadChart;

class TrialView : public QWidget {
    Q_OBJECT

public:
    TrialView(const GameDefinition& game, RulesDocument& document, QWidget* parent = nullptr);

    /// Does nothing if the rules have problems or no seat.
    void start();
    void cancel() { m_runner.cancel(); }

private:
    bool canStart() const;
    bool isDuel() const;
    QString verdict() const;
    QString tally() const;
    void refresh();

    const GameDefinition& m_game;
    RulesDocument& m_document;
    TrialRunner m_runner;
    RuleValues m_tried;
    QLabel* m_verdict;
    QLabel* m_tally;
    QProgressBar* m_progress;
    QPushButton* m_button;
    SpreadChart* m_times;
    SpreadChart* m_scores;
};

} // namespace quarters
