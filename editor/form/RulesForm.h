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

class RowGroup;
class RuleRow;
struct GameDefinition;

class RulesForm : public QWidget {
    Q_OBJECT

public:
    /// With a level, the form also has the goal in words and the notes, such as the hint.
    enum class Subject : std::uint8_t { Options, Level };

    /// Each control is named after its rule's key. If some rules are essential, the others fold away. Lists
    /// of records are left to other panes. Opponents are offered only if the game is given.
    explicit RulesForm(RulesDocument& document, Subject subject = Subject::Options,
                       const GameDefinition* game = nullptr);

    /// Null if that rule has no row.
    RuleRow* rowOf(const std::string& key) const;
    /// Opens the group of that row.
    void unfold(const RuleRow* row);
    /// Shows only the rows that hold all the words of the text. An empty text ends the search.
    void search(const QString& text);
    /// The control of the first row that shows; null if there is none.
    QWidget* firstInput() const;
    /// The width that the form needs when every row shows.
    int widthOfWidestRow() const;

signals:
    /// The pointer or the keyboard has come to this rule, or to that column of its table.
    void ruleVisited(const quarters::Rule& rule, const quarters::Rule* column = nullptr);
    /// A key is about to change this row's value.
    void typedInto(QWidget* row);
    /// The button of a cell grid or of cells was pressed.
    void painterWanted(const quarters::Rule& rule);
    void groupOpened(QWidget* group);
    void authorTyped(const QString& name);

private:
    RowGroup* addGroup(const QString& title, bool folds);
    void addRules(RowGroup* group, const std::function<bool(const Rule&)>& belongs);
    void addGoal(RowGroup* group);
    void addNotes(RowGroup* group);
    void arrange();

    RulesDocument& m_document;
    QStringList m_searched;
    std::vector<RowGroup*> m_groups;
    std::vector<RuleRow*> m_rows;
};

} // namespace quarters
