#include "editor/form/RulesForm.h"

#include "editor/form/RuleRow.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/table/TableEditor.h"
#include "gamecore/game/GoalRules.h"

#include <QApplication>

#include <algorithm>

namespace quarters {

namespace {

QLabel* groupHeading(const Text& title, bool isFirst)
{
    QLabel* heading = makeLabel(translated(title), TextRole::Caption);
    heading->setContentsMargins(12, isFirst ? 2 : 10, 0, 1);
    return heading;
}

QLabel* goalInWords(RulesDocument& document)
{
    QLabel* label = withName("goalInWords", makeRemark(TextRole::Body));
    label->setFont(scaledFont(label->font(), 1, QFont::Bold));
    label->setContentsMargins(12, 0, 0, 2);
    const auto refresh = [label, &document] {
        if (!document.problems().empty())
            label->setText(RulesForm::tr("Mend the problems first."));
        else if (const Text goal = document.schema().goalOf(document.values()); !goal.isEmpty())
            label->setText(translated(goal));
        else
            label->setText(RulesForm::tr("It has no goal yet."));
    };
    QObject::connect(&document, &RulesDocument::changed, label, refresh);
    refresh();
    return label;
}

/// Repeats a warning under the goal, because its own row may be out of sight.
QLabel* firstWarningFromElsewhere(RulesDocument& document, QWidget* form)
{
    QLabel* label = withName("goalWarning", makeRemark(TextRole::Problem));
    label->setParent(form); // Without a parent, showing the label would open a window.
    label->setContentsMargins(12, 0, 0, 2);
    const auto refresh = [label, &document] {
        const auto found = std::ranges::find_if(document.warnings(), [&](const Problem& warning) {
            return document.schema().find(warning.key)->group != goalGroup();
        });
        label->setText(found != document.warnings().end() ? translated(found->message) : QString());
        label->setHidden(label->text().isEmpty());
    };
    QObject::connect(&document, &RulesDocument::changed, label, refresh);
    refresh();
    return label;
}

} // namespace

RulesForm::RulesForm(RulesDocument& document, QWidget* afterGoal)
{
    std::vector<Text> groups{goalGroup()};
    for (const Rule& rule : document.schema().rules) {
        if (std::ranges::find(groups, rule.group) == groups.end())
            groups.push_back(rule.group);
    }

    QBoxLayout* layout = layOutColumn(this, 3, {});
    for (const Text& group : groups) {
        addGroup(document, group);
        if (group != goalGroup())
            continue;
        layout->addWidget(firstWarningFromElsewhere(document, this));
        if (afterGoal != nullptr)
            layout->addWidget(afterGoal);
    }
    layout->addStretch();
    orderTabsByLayout(this);

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* from, QWidget* to) {
        for (QWidget* widget = to; widget != nullptr; widget = widget->parentWidget()) {
            if (const auto* row = qobject_cast<RuleRow*>(widget);
                row != nullptr && isAncestorOf(row) && !row->isAncestorOf(from))
                emit ruleVisited(row->rule());
        }
    });
}

void RulesForm::addGroup(RulesDocument& document, const Text& group)
{
    const std::vector<Rule>& rules = document.schema().rules;
    if (!group.isEmpty() && std::ranges::find(rules, group, &Rule::group) != rules.end()) {
        layout()->addWidget(groupHeading(group, m_rows.empty()));
        if (group == goalGroup())
            layout()->addWidget(goalInWords(document));
    }
    for (const Rule& rule : rules) {
        if (rule.group != group)
            continue;
        RuleRow* row = m_rows.emplace_back(new RuleRow(document, rule, this));
        layout()->addWidget(row);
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

} // namespace quarters
