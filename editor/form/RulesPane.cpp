#include "editor/form/RulesPane.h"

#include "editor/form/RuleRow.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/NumberBox.h"

#include <QScrollBar>

#include <algorithm>

namespace quarters {

RulesPane::RulesPane(RulesDocument& document, const GameDefinition* game)
    : m_document(document)
    , m_form(new RulesForm(document, new NotesForm(document, game)))
    , m_testPlay(withName("testPlay", makePrimaryButton({})))
    , m_trial(withName("trial", makeButton(tr("Trial"))))
{
    m_scroller->setWidget(m_form);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setMinimumWidth(m_form->minimumSizeHint().width()
                                + m_scroller->verticalScrollBar()->sizeHint().width());
    m_form->setAutoFillBackground(false);
    m_scroller->viewport()->setAutoFillBackground(false);
    connect(m_form, &RulesForm::painterWanted, this, &RulesPane::painterWanted);
    connect(m_form, &RulesForm::ruleVisited, this,
            [this](const Rule& rule, const Rule* column) { explain(&rule, column); });
    // No value changes out of sight.
    connect(m_form, &RulesForm::typedInto, this, [this](QWidget* row) {
        if (row->visibleRegion().isEmpty())
            m_scroller->ensureWidgetVisible(row);
    });

    m_help->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_help->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* divider = new QFrame(this);
    divider->setFrameShape(QFrame::HLine);
    divider->setForegroundRole(QPalette::Mid);

    layOutColumn(this, 5, {{m_scroller, 1}, divider, m_help, createButtons()});
    orderTabsByLayout(this);
    if (!document.schema().rules.empty())
        setFocusProxy(m_form->rowOf(document.schema().rules.front().key)->input());

    connect(&document, &RulesDocument::changed, this, &RulesPane::refresh);
    refresh();
}

RuleValues RulesPane::rulesForTestPlay() const
{
    RuleValues rules = m_document.values();
    if (m_startRule != nullptr)
        rules[m_startRule->key] = m_startLevel->value();
    return rules;
}

void RulesPane::showFirstProblem()
{
    const Problems& problems = m_document.problems();
    if (RuleRow* row = problems.empty() ? nullptr : m_form->rowOf(problems.front().key)) {
        m_scroller->ensureWidgetVisible(row);
        row->input()->setFocus();
    }
}

void RulesPane::leaveTableToItsTab(const Rule* shown)
{
    for (const Rule& rule : m_document.schema().rules) {
        if (rule.kind == RuleKind::Table)
            m_form->rowOf(rule.key)->setShownInTab(&rule == shown);
    }
}

void RulesPane::explain(const Rule* rule, const Rule* column)
{
    m_visited = rule;
    m_visitedColumn = column;
    refreshHelp();
}

QLayout* RulesPane::createButtons()
{
    m_testPlay->setText(tr("Test play (%1)").arg(testPlayKey().toString(QKeySequence::NativeText)));
    m_trial->setToolTip(tr("Let the computer play these rules many times, to see how hard they are"));
    m_testPlay->setFocusPolicy(Qt::TabFocus); // After a click, the focus comes back to where the work was.
    connect(m_testPlay, &QPushButton::clicked, this, &RulesPane::testPlayWanted);
    connect(m_trial, &QPushButton::clicked, this, &RulesPane::trialWanted);

    QBoxLayout* buttons = makeRow({{m_testPlay, 1}});
    const std::vector<Rule>& rules = m_document.schema().rules;
    if (const auto found = std::ranges::find_if(rules, &Rule::isStartLevel); found != rules.end()) {
        m_startRule = &*found;
        m_startLevel = withName("testPlayFrom", new QSpinBox(this));
        m_startLevel->setRange(found->minimum, found->maximum);
        m_startLevel->setPrefix(tr("from") + u' ');
        m_startLevel->setToolTip(tr("%1, for test plays only").arg(translated(found->label)));
        m_startLevel->setAccessibleName(m_startLevel->toolTip());
        makeFormInput(m_startLevel);
        connect(m_startLevel, &QSpinBox::valueChanged, this, &RulesPane::testRulesChanged);
        buttons->addWidget(m_startLevel);
    }
    buttons->addWidget(m_trial);
    return buttons;
}

void RulesPane::refresh()
{
    if (m_startRule != nullptr) {
        const int start = m_document.value<int>(*m_startRule);
        if (std::exchange(m_startInRules, start) != start)
            m_startLevel->setValue(start);
    }
    m_testPlay->setEnabled(m_document.problems().empty());
    m_trial->setEnabled(m_document.problems().empty());
    refreshHelp();
    emit testRulesChanged();
}

QString RulesPane::helpWithKey(const Rule& rule) const
{
    if (!m_document.isChanged(rule))
        return helpOf(rule);
    return helpOf(rule) + u' '
        + tr("%1 resets it.").arg(RuleRow::resetKey().toString(QKeySequence::NativeText));
}

void RulesPane::refreshHelp()
{
    // The row that has the problem or the warning may be scrolled out of sight.
    if (const Problems& problems = m_document.problems(); !problems.empty())
        setRemark(m_help, tr("Mend this to play: %1").arg(translated(problems.front().message)), true);
    else if (m_visitedColumn != nullptr)
        setRemark(m_help, tr("%1: %2").arg(translated(m_visitedColumn->label), helpOf(*m_visitedColumn)),
                  false);
    else if (const Problems& warnings = m_document.warnings();
             !warnings.empty() && (m_visited == nullptr || m_document.isChanged(*m_visited)))
        setRemark(m_help, RuleRow::tr("Warning: %1").arg(translated(warnings.front().message)), false);
    else if (m_visited != nullptr)
        setRemark(m_help, helpWithKey(*m_visited), false);
    else
        setRemark(m_help, tr("Point at a rule to see what it does."), false);
}

} // namespace quarters
