// The large area beside the rules pane. Its tabs are the preview, a painter for each drawing, each
// table at full size, and the trial.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/painter/GameColors.h"
#include "gamecore/game/GameDefinition.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace quarters {

class TrialView;

class EditorTabs : public QWidget {
    Q_OBJECT

public:
    /// Takes the preview over.
    EditorTabs(const GameDefinition& game, RulesDocument& document, QWidget* preview,
               const GameColors& colors);

    /// Goes to the tab of a drawing or a table.
    void showRule(const Rule& rule);
    void runTrial();
    void cancelTrial();

signals:
    /// The rule whose tab has come to the front; null for any other tab.
    void ruleShown(const quarters::Rule* rule);

private:
    void addPage(QWidget* page, const QString& title);
    void showPage(QWidget* page);

    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    TrialView* m_trial;
    std::map<std::string, QWidget*> m_pageOfRule;
};

} // namespace quarters
