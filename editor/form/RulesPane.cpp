#include "editor/form/RulesPane.h"

#include "editor/form/RuleRow.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/NumberBox.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>

namespace quarters {

RulesPane::RulesPane(RulesDocument& document, const GameDefinition* game)
    : m_document(document)
    , m_form(new RulesForm(document, RulesForm::Subject::Level, game))
{
    m_scroller->setWidget(m_form);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setMinimumWidth(m_form->widthOfWidestRow()
                                + m_scroller->verticalScrollBar()->sizeHint().width());
    m_form->setAutoFillBackground(false);
    m_scroller->viewport()->setAutoFillBackground(false);
    connect(m_form, &RulesForm::painterWanted, this, &RulesPane::painterWanted);
    connect(m_form, &RulesForm::authorTyped, this, &RulesPane::authorTyped);
    connect(m_form, &RulesForm::groupOpened, this, &RulesPane::scrollTo);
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

    layOutColumn(this, 5, {m_search, m_nothingFound, {m_scroller, 1}, divider, m_help});
    setUpSearch();
    orderTabsByLayout(this);
    const std::vector<Rule>& rules = document.schema().rules;
    const auto essential = std::ranges::find_if(rules, &Rule::isEssential);
    setFocusProxy(essential != rules.end() ? m_form->rowOf(essential->key)->input() : m_search);

    connect(&document, &RulesDocument::changed, this, &RulesPane::refreshHelp);
    refreshHelp();
}

void RulesPane::setUpSearch()
{
    m_search->setPlaceholderText(tr("Search all rules"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->setTextMargins(6, 0, 6, 0);
    makeFormInput(m_search);
    m_search->installEventFilter(this);
    m_nothingFound->setText(tr("No rule has these words."));
    m_nothingFound->hide();
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_form->search(text);
        m_nothingFound->setVisible(m_form->firstInput() == nullptr);
        m_scroller->verticalScrollBar()->setValue(0);
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (QWidget* input = m_form->firstInput())
            input->setFocus(Qt::TabFocusReason);
    });
}

/// Escape ends a search. Only the next one closes the editor.
bool RulesPane::eventFilter(QObject* /*search*/, QEvent* event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || m_search->text().isEmpty())
        return false;
    if (event->type() == QEvent::KeyPress)
        m_search->clear();
    event->accept();
    return true;
}

void RulesPane::showRule(const Rule& rule)
{
    RuleRow* row = m_form->rowOf(rule.key);
    m_search->clear();
    m_form->unfold(row);
    row->input()->setFocus(Qt::TabFocusReason);
    scrollTo(row);
}

void RulesPane::beginSearch()
{
    m_search->setFocus(Qt::ShortcutFocusReason);
    m_search->selectAll();
}

/// Of a part that is too tall, it shows the top.
void RulesPane::scrollTo(QWidget* part)
{
    // Rows that have just been shown have no place until the form and then the scroller are laid out.
    QTimer::singleShot(0, part, [this, part] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const int top = part->mapTo(m_form, QPoint()).y();
        m_scroller->ensureVisible(0, top + part->height(), 0, 0);
        m_scroller->ensureVisible(0, top, 0, 0);
    });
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

void RulesPane::refreshHelp()
{
    m_help->setText(helpText());
}

QString RulesPane::helpText() const
{
    if (m_visitedColumn != nullptr)
        return tr("%1: %2").arg(translated(m_visitedColumn->label), helpOf(*m_visitedColumn));
    if (m_visited == nullptr || m_visited->kind == RuleKind::Records)
        return tr("Point at a rule to see what it does.");
    if (!m_document.isChanged(*m_visited))
        return helpOf(*m_visited);
    return helpOf(*m_visited) + u' '
        + tr("%1 resets it.").arg(RuleRow::resetKey().toString(QKeySequence::NativeText));
}

} // namespace quarters
