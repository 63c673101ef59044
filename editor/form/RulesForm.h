// A form for any schema, generated from its declarations: a game's rules, or a player's options.
//
//     auto* document = new RulesDocument(game.options, this);
//     document->open(values);
//     layout->addWidget(new RulesForm(*document));
//     connect(document, &RulesDocument::changed, this, [=] { store(document->values()); });
#pragma once

#include "editor/document/RulesDocument.h"

#include <QWidget>

namespace quarters {

class RuleRow;

class RulesForm : public QWidget {
    Q_OBJECT

public:
    /// Each control is named after its rule's key. The rules of the goal come first, followed by `afterGoal`.
    explicit RulesForm(RulesDocument& document, QWidget* afterGoal = nullptr);

    /// Null if no rule has that key.
    RuleRow* rowOf(const std::string& key) const;

signals:
    /// The pointer or the keyboard has come to this rule, or to that column of its table.
    void ruleVisited(const quarters::Rule& rule, const quarters::Rule* column = nullptr);
    /// A key is about to change this row's value.
    void typedInto(QWidget* row);
    /// The button of a cell grid or of cells was pressed.
    void painterWanted(const quarters::Rule& rule);

private:
    void addGroup(RulesDocument& document, const Text& group);

    std::vector<RuleRow*> m_rows;
};

} // namespace quarters
