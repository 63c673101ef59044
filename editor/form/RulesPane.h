// The side's tab for the rules: a search field, the scrolling form, and help for the rule at hand.
#pragma once

#include "editor/form/RulesForm.h"
#include "editor/shared/widgets/Widgets.h"

#include <QLineEdit>
#include <QScrollArea>

namespace quarters {

class RulesPane : public QWidget {
    Q_OBJECT

public:
    /// Opponents are offered only if the game is given.
    explicit RulesPane(RulesDocument& document, const GameDefinition* game = nullptr);

    /// Brings that rule into sight, and puts the focus on it. It is not a list of records.
    void showRule(const Rule& rule);
    void beginSearch();
    /// Hides the table that is open in its own tab. With null, all tables are shown.
    void leaveTableToItsTab(const quarters::Rule* shown);
    /// Shows the help for that rule, or for that column of its table. With null, it explains no rule.
    void explain(const quarters::Rule* rule, const quarters::Rule* column = nullptr);

signals:
    void painterWanted(const quarters::Rule& rule);
    void authorTyped(const QString& name);

protected:
    bool eventFilter(QObject* search, QEvent* event) override;

private:
    void setUpSearch();
    void scrollTo(QWidget* part);
    void refreshHelp();
    QString helpText() const;

    RulesDocument& m_document;
    QLineEdit* m_search = withName("ruleSearch", new QLineEdit);
    QLabel* m_nothingFound = withName("noRuleFound", makeRemark(TextRole::Muted));
    QScrollArea* m_scroller = new QScrollArea(this);
    RulesForm* m_form;
    QLabel* m_help = withName("help", makeRemark(TextRole::Muted));
    const Rule* m_visited = nullptr;
    const Rule* m_visitedColumn = nullptr;
};

} // namespace quarters
