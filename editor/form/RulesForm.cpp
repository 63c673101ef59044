#include "editor/form/RulesForm.h"

#include "editor/document/AfterEdits.h"
#include "editor/form/NoteRow.h"
#include "editor/form/RowGroup.h"
#include "editor/form/RuleRow.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/table/TableEditor.h"
#include "gamecore/game/GoalRules.h"
#include "gamecore/rules/Sceneries.h"

#include <QApplication>

#include <algorithm>

namespace quarters {

namespace {

QLabel* goalInWords(RulesDocument& document)
{
    QLabel* label = withName("goalInWords", makeRemark(TextRole::Body));
    label->setFont(scaledFont(label->font(), 1, QFont::Bold));
    label->setContentsMargins(FormRow::markRoom, 1, 0, 1);
    const auto refresh = [label, &document] {
        if (!document.problems().empty())
            label->setText(RulesForm::tr("Mend the problems first."));
        else if (const Text goal = document.schema().goalOf(document.values()); !goal.isEmpty())
            label->setText(translated(goal));
        else
            label->setText(RulesForm::tr("It has no goal yet."));
    };
    afterEdits(document, label, refresh);
    refresh();
    return label;
}

/// In the order of their first rules, and without that of the goal.
std::vector<Text> furtherGroupsOf(const Schema& schema)
{
    std::vector<Text> groups;
    for (const Rule& rule : schema.rules) {
        if (rule.group != goalGroup() && std::ranges::find(groups, rule.group) == groups.end())
            groups.push_back(rule.group);
    }
    return groups;
}

} // namespace

RulesForm::RulesForm(RulesDocument& document, Subject subject, const GameDefinition* game)
    : m_document(document)
{
    QBoxLayout* column = layOutColumn(this, 4, {});
    const bool folds = std::ranges::any_of(document.schema().rules, &Rule::isEssential);
    if (subject == Subject::Level)
        addGoal(addGroup(translated(goalGroup()), folds));
    RowGroup* main = addGroup(tr("Main rules"), false);
    addRules(main, [](const Rule& rule) { return rule.isEssential && rule.kind != RuleKind::Table; });
    if (subject == Subject::Level) {
        main->addRow(new ChoiceNoteRow(document, &Notes::scenery, "scenery", tr("Scenery"), tr("No scenery"),
                                       sceneryChoices()));
    }
    // Tables come last, since they push whatever follows out of sight.
    addRules(main, [](const Rule& rule) { return rule.isEssential && rule.kind == RuleKind::Table; });
    for (const Text& title : furtherGroupsOf(document.schema())) {
        addRules(addGroup(translated(title), folds),
                 [&](const Rule& rule) { return rule.group == title && !rule.isEssential; });
    }
    if (subject == Subject::Level)
        addNotes(addGroup(tr("About this level"), folds));
    if (game != nullptr) {
        auto* opponent = new OpponentRow(document, *game);
        m_groups.front()->addRow(opponent);
        connect(opponent, &OpponentRow::effectChanged, this, &RulesForm::arrange);
    }
    column->addStretch();
    orderTabsByLayout(this);
    arrange();

    connect(&document, &RulesDocument::changed, this, &RulesForm::arrange);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* from, QWidget* to) {
        for (QWidget* widget = to; widget != nullptr; widget = widget->parentWidget()) {
            if (const auto* row = qobject_cast<RuleRow*>(widget);
                row != nullptr && isAncestorOf(row) && !row->isAncestorOf(from))
                emit ruleVisited(row->rule());
        }
    });
}

RowGroup* RulesForm::addGroup(const QString& title, bool folds)
{
    using enum RowGroup::Folding;
    RowGroup* group = m_groups.emplace_back(new RowGroup(title, folds ? Folds : StaysOpen));
    layout()->addWidget(group);
    connect(group, &RowGroup::toggled, this, [this, group](bool isOpen) {
        arrange();
        if (isOpen)
            emit groupOpened(group);
    });
    return group;
}

void RulesForm::addGoal(RowGroup* group)
{
    group->setSummary(goalInWords(m_document));
    group->addRow(new TextNoteRow(m_document, &Notes::goal, "goalWords", tr("Goal"), tr("In your own words")),
                  RowGroup::Folding::StaysOpen);
    addRules(group, [](const Rule& rule) { return rule.group == goalGroup() && !rule.isEssential; });
}

void RulesForm::addNotes(RowGroup* group)
{
    auto* author = new TextNoteRow(m_document, &Notes::author, "author", tr("Author"), {});
    connect(author, &TextNoteRow::typed, this, &RulesForm::authorTyped);
    group->addRow(new TextNoteRow(m_document, &Notes::hint, "hint", tr("Hint"), tr("Shown during play")));
    group->addRow(author);
    group->addRow(new TextNoteRow(m_document, &Notes::description, "description", tr("Description"),
                                  tr("Shown in the lobby")));
}

void RulesForm::addRules(RowGroup* group, const std::function<bool(const Rule&)>& belongs)
{
    for (const Rule& rule : m_document.schema().rules) {
        if (rule.kind == RuleKind::Records || !belongs(rule))
            continue;
        RuleRow* row = m_rows.emplace_back(new RuleRow(m_document, rule, group));
        group->addRow(row);
        connect(row, &RuleRow::hovered, this, [this, &rule] { emit ruleVisited(rule); });
        connect(row, &RuleRow::typedInto, this, [this, row] { emit typedInto(row); });
        if (auto* table = qobject_cast<TableEditor*>(row->input())) {
            connect(table, &TableEditor::columnVisited, this,
                    [this, &rule](const Rule& column) { emit ruleVisited(rule, &column); });
        }
        if (auto* button = qobject_cast<QPushButton*>(row->input()))
            connect(button, &QPushButton::clicked, this, [this, &rule] { emit painterWanted(rule); });
    }
}

RuleRow* RulesForm::rowOf(const std::string& key) const
{
    const auto found
        = std::ranges::find_if(m_rows, [&](const RuleRow* row) { return row->rule().key == key; });
    return found == m_rows.end() ? nullptr : *found;
}

void RulesForm::unfold(const RuleRow* row)
{
    for (RowGroup* group : m_groups) {
        if (group->isAncestorOf(row))
            group->open();
    }
}

void RulesForm::search(const QString& text)
{
    m_searched = searchable(text).simplified().split(u' ', Qt::SkipEmptyParts);
    arrange();
}

QWidget* RulesForm::firstInput() const
{
    for (const RowGroup* group : m_groups) {
        for (const FormRow* row : group->rows()) {
            if (row->isVisibleTo(this))
                return row->input();
        }
    }
    return nullptr;
}

int RulesForm::widthOfWidestRow() const
{
    int width = 0;
    for (const RuleRow* row : m_rows)
        width = std::max(width, row->minimumSizeHint().width());
    return width;
}

void RulesForm::arrange()
{
    for (RowGroup* group : m_groups)
        group->arrange(m_searched);
}

} // namespace quarters
