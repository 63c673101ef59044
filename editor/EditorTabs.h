// The large area beside the rules pane. Its tabs are the level, any drawing of its own, each
// table at full size, the preview, the trial and the solver.
#pragma once

#include "editor/art/Trace.h"
#include "editor/document/LevelCursor.h"
#include "gamecore/match/Replay.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace quarters {

class GridPainter;
class SolveView;
class TrialView;
struct PaintedRules;

class EditorTabs : public QWidget {
    Q_OBJECT

public:
    /// Takes ownership of the preview. The art must outlive the tabs.
    EditorTabs(const GameDefinition& game, RulesDocument& document, LevelCursor& cursor, QWidget* preview,
               const GameArt& art);

    void showLevel();
    /// Goes to the tab of a drawing or a table.
    void showRule(const Rule& rule);
    /// Takes the ready-made parts, which stand in the palette beside the canvas.
    void placeInPalette(QWidget* parts);
    /// Takes a widget, such as the timeline, that stands under the canvas.
    void placeUnderCanvas(QWidget* widget);
    /// Stops the solver too.
    void stopTrial();
    /// Shows the path of a test play on the level. Null hides it.
    void showTrace(const std::shared_ptr<const Trace>& trace);

signals:
    /// The rule whose tab has come to the front; null for any other tab.
    void ruleShown(const quarters::Rule* rule);
    /// The pointer or the keyboard has come to that column of a table.
    void columnVisited(const quarters::Rule* table, const quarters::Rule* column);
    /// The text pasted into a painter is no drawing, but it may be a whole level.
    void importWanted();
    /// The user wants to watch a game of the trial or a win of the solver.
    void watchWanted(const quarters::Replay& replay, const QString& title, quarters::Ticks from);

private:
    void addPainter(GridPainter* painter, const PaintedRules& rules);
    void addPage(QWidget* page, const QString& title);
    void showPage(QWidget* page);
    void showSolversPath(const std::shared_ptr<const Trace>& path);

    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    TrialView* m_trial;
    SolveView* m_solve;
    bool m_showsSolversPath = false;
    std::map<std::string, QWidget*> m_pageOfRule;
    std::map<QWidget*, const Rule*> m_ruleOfPage;
    GridPainter* m_level = nullptr; ///< Null in a game with nothing to paint.
};

} // namespace quarters
