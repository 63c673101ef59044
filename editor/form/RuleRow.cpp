#include "editor/form/RuleRow.h"

#include "editor/form/RuleInputs.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/NumberBox.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QKeyEvent>

#include <algorithm>

namespace quarters {

RuleRow::RuleRow(RulesDocument& document, const Rule& rule, QWidget* parent)
    : FormRow(parent)
    , m_document(document)
    , m_rule(rule)
    , m_label(new QLabel(translated(rule.label), this))
    , m_input(createRuleInput(document, rule, this))
    , m_reset(makeToolButton(this, m_input->objectName() + ".reset", Glyph::Reset,
                             tr("Reset %1").arg(m_label->text()), resetKey()))
    , m_problems(withName(m_input->objectName() + ".problems", makeRemark(TextRole::Problem)))
    , m_warnings(withName(m_input->objectName() + ".warnings", makeRemark(TextRole::Body)))
    , m_unused(withName(m_input->objectName() + ".unused", makeRemark(TextRole::Muted)))
    , m_inTab(makeLabel(tr("Open in its tab"), TextRole::Muted))
{
    setToolTip(QStringLiteral("<p>%1</p>").arg(helpOf(rule).toHtmlEscaped()));
    m_label->setWordWrap(true);
    m_label->setBuddy(m_input);
    m_input->installEventFilter(this);

    QSizePolicy keepsRoom = m_reset->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsRoom);
    m_reset->setIconSize(zoomed(QSize(14, 14)));
    m_reset->setFixedWidth(zoomed(resetRoom));
    m_reset->setFocusPolicy(Qt::NoFocus);
    m_reset->hide();
    connect(m_reset, &QToolButton::triggered, this, [this] {
        m_input->setFocus(); // The button is about to vanish.
        m_document.reset(m_rule);
    });

    QBoxLayout* line = makeRow({{m_label, 1}});
    line->setSpacing(4);
    QBoxLayout* layout = layOutColumn(this, 2, {line}, {markRoom, 0, 0, 0});
    if (!rule.keptEqualTo.empty())
        line->addWidget(createLink());
    if (rule.kind == RuleKind::Table) {
        layout->addWidget(m_input);
    } else {
        m_input->setFixedWidth(std::max(fontMetrics().horizontalAdvance(u'0') * inputWidthInDigits,
                                        m_input->minimumSizeHint().width()));
        line->addWidget(m_input);
    }
    line->addWidget(m_inTab);
    m_inTab->hide();
    line->addWidget(m_reset);
    m_unused->setFont(scaledFont(font(), 0.85));
    layout->addWidget(m_unused);
    layout->addWidget(m_problems);
    layout->addWidget(m_warnings);

    connect(&document, &RulesDocument::changed, this, &RuleRow::refresh);
    refresh();
}

FormRow::Mark RuleRow::mark() const
{
    if (!m_problems->isHidden())
        return Mark::Problem;
    if (!m_warnings->isHidden())
        return Mark::Warning;
    return m_document.isChanged(m_rule) ? Mark::Changed : Mark::None;
}

QString RuleRow::words() const
{
    QStringList words{m_label->text(), translated(m_rule.help), translated(m_rule.group)};
    for (const Choice& choice : m_rule.choices)
        words << translated(choice.label);
    for (const Rule& column : m_rule.columns)
        words << translated(column.label);
    return words.join(u' ');
}

/// A rule that a sentence sets is kept in use, since the designer works with it.
Text RuleRow::whyUnused() const
{
    const logic::Program* program = m_document.program();
    const auto isThis = [this](const logic::ChangedRule& changed) { return changed.rule->key == m_rule.key; };
    const bool isSetBySentence = program != nullptr && std::ranges::any_of(program->changedRules, isThis);
    return isSetBySentence ? Text() : m_document.whyUnused(m_rule);
}

void RuleRow::setShownInTab(bool isInTab)
{
    m_isInTab = isInTab;
    m_inTab->setVisible(isInTab);
    refreshUse();
}

bool RuleRow::eventFilter(QObject* /*input*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress
        && !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier))
        emit typedInto();
    return false;
}

void RuleRow::paintEvent(QPaintEvent* /*event*/)
{
    if (m_document.isChanged(m_rule))
        paintChangeMark(*this, QRectF(m_label->geometry()).center().y());
}

QToolButton* RuleRow::createLink()
{
    QToolButton* button = makeToolButton(
        this, m_input->objectName() + ".link", Glyph::Link,
        tr("Keep equal to %1").arg(translated(m_document.partnerOf(m_rule)->label)), linkKey());
    button->setFocusPolicy(Qt::NoFocus);
    QAction* link = button->defaultAction();
    link->setCheckable(true);
    link->setChecked(m_document.isLinked(m_rule));
    connect(link, &QAction::triggered, this, [this](bool linked) { m_document.setLinked(m_rule, linked); });
    connect(&m_document, &RulesDocument::changed, link,
            [this, link] { link->setChecked(m_document.isLinked(m_rule)); });
    return button;
}

void RuleRow::refresh()
{
    if (const bool changed = m_document.isChanged(m_rule); changed == m_reset->isHidden()) {
        m_reset->setVisible(changed);
        update();
    }
    m_problems->setText(messagesOf(m_document.problemsOf(m_rule)));
    m_problems->setHidden(m_problems->text().isEmpty());
    const Problems warnings = m_document.warningsOf(m_rule);
    m_warnings->setText(warnings.empty() ? QString() : tr("Warning: %1").arg(messagesOf(warnings)));
    m_warnings->setHidden(warnings.empty());
    refreshUse();
}

void RuleRow::refreshUse()
{
    const Text reason = whyUnused();
    m_unused->setText(translated(reason));
    m_unused->setHidden(reason.isEmpty());
    m_label->setEnabled(reason.isEmpty());
    // Disabling the field that is being typed in would send the next keys to another rule.
    m_input->setEnabled(reason.isEmpty() || m_input->hasFocus());
    m_input->setHidden(m_isInTab || (m_rule.kind == RuleKind::Table && !reason.isEmpty()));
}

} // namespace quarters
