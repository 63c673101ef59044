// The side pane of the editor: the scrolling form, help for the rule at hand, and
// the buttons that try the rules out.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/form/NotesForm.h"
#include "editor/form/RulesForm.h"
#include "editor/shared/widgets/Widgets.h"

#include <QScrollArea>
#include <QSpinBox>

namespace quarters {

class RulesPane : public QWidget {
    Q_OBJECT

public:
    /// Opponents are offered only if the game is given.
    explicit RulesPane(RulesDocument& document, const GameDefinition* game = nullptr);

    /// The document's rules, starting at the level or wave that is chosen for test plays.
    RuleValues rulesForTestPlay() const;
    /// Scrolls to the first rule that has a problem, and puts the focus on it.
    void showFirstProblem();
    /// Hides the table that is open in its own tab. With null, all tables are shown.
    void leaveTableToItsTab(const quarters::Rule* shown);

    /// Shows the help for that rule, or for that column of its table. With null, it explains no rule.
    void explain(const quarters::Rule* rule, const quarters::Rule* column = nullptr);

    static QKeySequence testPlayKey() { return Qt::Key_F5; }

signals:
    void painterWanted(const quarters::Rule& rule);
    /// What rulesForTestPlay() gives may be different now.
    void testRulesChanged();
    void testPlayWanted();
    void trialWanted();

private:
    QLayout* createButtons();
    void refresh();
    void refreshHelp();
    QString helpWithKey(const Rule& rule) const;

    RulesDocument& m_document;
    QScrollArea* m_scroller = new QScrollArea(this);
    RulesForm* m_form;
    QLabel* m_help = withName("help", makeRemark(TextRole::Muted));
    QPushButton* m_testPlay;
    QPushButton* m_trial;
    const Rule* m_visited = nullptr;
    const Rule* m_visitedColumn = nullptr;
    const Rule* m_startRule = nullptr;
    QSpinBox* m_startLevel = nullptr;
    int m_startInRules = -1;
};

} // namespace quarters
