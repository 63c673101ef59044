// The page of the trial: the figures, where the computer died, and its games to watch.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/trial/DeathMap.h"
#include "editor/trial/SpreadChart.h"
#include "editor/trial/TrialRunner.h"

#include <QComboBox>
#include <QListWidget>
#include <QProgressBar>

namespace quarters {

class TrialView : public QWidget {
    Q_OBJECT

public:
    TrialView(const GameDefinition& game, RulesDocument& document, const GameArt& art);

    /// Does nothing if the rules have problems or no seat.
    void start();
    void stop() { m_runner.stop(); }

signals:
    void watchWanted(const quarters::Replay& replay, const QString& title, quarters::Ticks from);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QLayout* createGames();
    bool canStart() const;
    QString headline() const;
    QString status() const;
    void refresh();
    void refreshGames();
    void refreshCharts();
    void watch();

    const GameDefinition& m_game;
    RulesDocument& m_document;
    TrialRunner m_runner{m_game};
    QLabel* m_verdict = withName("verdict", makeRemark(TextRole::Title));
    QLabel* m_details = withName("tally", makeRemark(TextRole::Body));
    QLabel* m_status = withName("gamesDone", makeRemark(TextRole::Muted));
    QProgressBar* m_progress = new QProgressBar;
    QComboBox* m_player = withName("trialPlayer", new QComboBox);
    QPushButton* m_button = withName("runTrial", makeButton({}));
    DeathMap* m_map;
    QListWidget* m_list = withName("trialGames", new QListWidget);
    QPushButton* m_watch = withName("watchGame", makeButton(tr("Watch")));
    SpreadChart* m_times;
    SpreadChart* m_scores;
    /// A running trial is shown at a steady rate, because games may end very often or very seldom.
    QTimer* m_refreshDue = makeDelay(this, 200, [this] { refresh(); });
    Ticks m_pickedAt = 0; ///< The death that was picked in the chosen game; 0 if none was.
};

} // namespace quarters
