// The page of the trial: its progress, the verdict, and the spreads that the verdict rests on.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/trial/SpreadChart.h"
#include "editor/trial/TrialRunner.h"
#include "editor/widgets/Widgets.h"

#include <QProgressBar>

namespace quarters {

class TrialView : public QWidget {
    Q_OBJECT

public:
    TrialView(const GameDefinition& game, RulesDocument& document);

    /// Does nothing if the rules have problems or no seat.
    void start();
    void cancel() { m_runner.cancel(); }

private:
    bool canStart() const;
    bool isDuel() const { return m_game.format(m_runner.rules()).ranking == Ranking::Duel; }
    QString verdict() const;
    QString judgement() const;
    QString progress() const;
    QString tally() const;
    void refresh();

    const GameDefinition& m_game;
    RulesDocument& m_document;
    TrialRunner m_runner{m_game};
    QLabel* m_verdict = withName("verdict", makeRemark(TextRole::Title));
    QLabel* m_tally = withName("tally", makeRemark(TextRole::Body));
    QLabel* m_count = withName("gamesDone", makeRemark(TextRole::Muted));
    QProgressBar* m_progress = new QProgressBar;
    QPushButton* m_button = withName("runTrial", makeButton({}));
    SpreadChart* m_times;
    SpreadChart* m_scores;
};

} // namespace quarters
