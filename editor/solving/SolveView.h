// The page of the solver: whether the level can be won, how well, and by which cheap ways.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/solving/PathView.h"
#include "editor/solving/SolveRunner.h"

#include <QComboBox>
#include <QListWidget>
#include <QProgressBar>

namespace quarters {

class SolveView : public QWidget {
    Q_OBJECT

public:
    SolveView(const GameDefinition& game, RulesDocument& document, const GameArt& art);

    /// Does nothing if the rules have problems or no goal.
    void start();
    void stop() { m_runner.stop(); }

signals:
    void watchWanted(const quarters::Replay& replay, const QString& title, quarters::Ticks from);
    /// The path of the chosen win; null if there is none any more.
    void pathChanged(const std::shared_ptr<const quarters::Trace>& path);

protected:
    void showEvent(QShowEvent* /*event*/) override { showLevel(); }

private:
    /// What is wrong with the level, as far as the solver is concerned.
    enum class Obstacle : std::uint8_t { None, Problems, NoGoal };

    MatchPlan plan() const;
    Obstacle obstacle() const;
    void followDocument();
    void showLevel();
    QString headline() const;
    QString details() const;
    QString status() const;
    void refresh();
    void refreshWins();
    const Replay* chosenWin() const;
    void watch();

    const GameDefinition& m_game;
    RulesDocument& m_document;
    SolveRunner m_runner;
    Obstacle m_obstacle = Obstacle::None; ///< It is looked for only while the page shows, and at a start.
    QString m_opponents; ///< Those of the level that is being solved, as its notes have them.
    QLabel* m_verdict = withName("solveVerdict", makeRemark(TextRole::Title));
    QLabel* m_details = withName("solveDetails", makeRemark(TextRole::Body));
    QLabel* m_status = withName("solveStatus", makeRemark(TextRole::Muted));
    QProgressBar* m_progress = withName("solveProgress", new QProgressBar);
    QComboBox* m_time = withName("solveTime", new QComboBox);
    QPushButton* m_button = withName("runSolver", makeButton({}));
    PathView* m_path;
    QListWidget* m_wins = withName("solveWins", new QListWidget);
    QPushButton* m_watch = withName("watchWin", makeButton(tr("Watch")));
    QWidget* m_winsPart = new QWidget;
    /// The search for cheap ways has no news for long, but its time runs on.
    QTimer* m_refreshDue = makeDelay(this, 200, [this] { refresh(); });
};

} // namespace quarters
