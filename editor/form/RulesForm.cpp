#include "editor/form/RulesForm.h"

#include "editor/form/RuleRow.h"
#include "editor/text/Translated.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/Widgets.h"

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

} // namespace

RulesForm::RulesForm(RulesDocument& document)
{
    QBoxLayout* layout = layOutColumn(this, 3, {});
    Text group;
    for (const Rule& rule : document.schema().rules) {
        if (rule.group != group)
            layout->addWidget(groupHeading(rule.group, m_rows.empty()));
        group = rule.group;

        RuleRow* row = m_rows.emplace_back(new RuleRow(document, rule, this));
        layout->addWidget(row);
        connect(row, &RuleRow::hovered, this, [this, &rule] { emit ruleVisited(rule); });
        if (auto* button = qobject_cast<QPushButton*>(row->input()))
            connect(button, &QPushButton::clicked, this, [this, &rule] { emit painterWanted(rule); });
    }
    layout->addStretch();
    orderTabsByLayout(this);

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*from*/, QWidget* to) {
        for (QWidget* widget = to; widget != nullptr; widget = widget->parentWidget()) {
            if (const auto* row = qobject_cast<RuleRow*>(widget); row != nullptr && isAncestorOf(row))
                emit ruleVisited(row->rule());
        }
    });
}

RuleRow* RulesForm::rowOf(const std::string& key) const
{
    const auto found
        = std::ranges::find_if(m_rows, [&](const RuleRow* row) { return row->rule().key == key; });
    return found == m_rows.end() ? nullptr : *found;
}

} // namespace quarters
