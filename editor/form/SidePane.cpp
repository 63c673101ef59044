#include "editor/form/SidePane.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/UnderlinedTabs.h"
#include "gamecore/rules/Validation.h"

#include <QShortcut>
#include <QStackedWidget>

#include <algorithm>

namespace quarters {

SidePane::SidePane(RulesDocument& document, LevelCursor& cursor, const GameDefinition* game)
    : m_document(document)
    , m_cursor(cursor)
    , m_tabs(withName("sideTabs", new UnderlinedTabs))
    , m_pages(new QStackedWidget)
    , m_rules(new RulesPane(document, game))
    , m_testPlay(new TestPlayBar(document, cursor))
{
    m_tabs->setAccessibleName(tr("Parts of the level"));
    for (const QString& title : {tr("Rules"), tr("Things"), tr("Logic")}) {
        const int index = m_tabs->addTab(title);
        const QKeySequence key(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
        m_tabs->setTabVisible(index, index == 0);
        m_tabs->setTabToolTip(index, key.toString(QKeySequence::NativeText));
        connect(new QShortcut(key, this), &QShortcut::activated, this, [this, index] {
            showTab(static_cast<Tab>(index));
            m_pages->currentWidget()->setFocus(Qt::TabFocusReason);
        });
    }
    QPushButton* show = withName("showProblem", makeButton(tr("Show")));
    show->setAccessibleName(tr("Show the problem"));
    m_problem->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_problem->setMaximumHeight(4 * fontMetrics().lineSpacing());
    layOutColumn(m_problemLine, 6, {makeRow({{m_problem, 1}, show})});
    layOutColumn(this, 6, {m_tabs, {m_pages, 1}, m_problemLine, m_testPlay});
    setPage(Tab::Rules, m_rules);
    setFocusProxy(m_rules);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_pages->setCurrentWidget(m_pageOfTab.at(index));
        setFocusProxy(m_pages->currentWidget());
    });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        showTab(Tab::Rules);
        m_rules->beginSearch();
    });
    connect(show, &QPushButton::clicked, this, &SidePane::showFirstProblem);
    connect(m_rules, &RulesPane::painterWanted, this, &SidePane::painterWanted);
    connect(&cursor, &LevelCursor::kindChanged, this, &SidePane::followKind);
    connect(&cursor, &LevelCursor::sentenceChanged, this, [this] {
        if (m_cursor.sentence())
            showTab(Tab::Logic);
    });
    connect(&document, &RulesDocument::changed, this, &SidePane::showProblemLine);
    // A part's sentences cannot fire until its things are painted, which the user is just being asked to do.
    connect(&cursor, &LevelCursor::paintingWanted, this,
            [this] { m_problemLine->setHidden(m_document.problems().empty()); });
    showProblemLine();
}

void SidePane::setPage(Tab tab, QWidget* page)
{
    m_pageOfTab.at(static_cast<std::size_t>(tab)) = page;
    m_pages->addWidget(page);
    m_tabs->setTabVisible(static_cast<int>(tab), true);
    orderTabsByLayout(this);
}

void SidePane::showTab(Tab tab)
{
    if (m_tabs->isTabVisible(static_cast<int>(tab)))
        m_tabs->setCurrentIndex(static_cast<int>(tab));
}

/// Only the designer's own kinds have a card. Somebody who works on sentences paints without leaving them.
void SidePane::followKind()
{
    const auto isChosen
        = [this](const Record& kind) { return *kind.find<std::string>("name") == m_cursor.kind(); };
    if (m_pages->currentWidget() == m_rules && std::ranges::any_of(m_document.records("kinds"), isChosen))
        showTab(Tab::Things);
}

const Problem* SidePane::firstProblem() const
{
    const Problems& found = m_document.problems().empty() ? m_document.warnings() : m_document.problems();
    return found.empty() ? nullptr : &found.front();
}

void SidePane::showProblemLine()
{
    const Problem* problem = firstProblem();
    m_problemLine->setHidden(problem == nullptr);
    if (problem == nullptr)
        return;
    const bool stopsPlay = !m_document.problems().empty();
    const QString words = stopsPlay ? tr("Mend this to play: %1") : tr("Warning: %1");
    setRemark(m_problem, words.arg(wordsOf(*problem)), stopsPlay);
}

/// A record is named by its number, and not by the keys under which a file has it.
QString SidePane::wordsOf(const Problem& problem) const
{
    const Rule* rule = m_document.schema().find(problem.key);
    const bool isInRecord = rule != nullptr && rule->kind == RuleKind::Records && problem.cell;
    return translated(isInRecord ? inRecord(*rule, problem.cell->y, problem.plainMessage())
                                 : problem.message);
}

void SidePane::showFirstProblem()
{
    const Problem* problem = firstProblem();
    const Rule* rule = problem != nullptr ? m_document.schema().find(problem->key) : nullptr;
    if (rule == nullptr)
        return;
    const std::optional<Cell> cell = problem->cell;
    if (rule->kind == RuleKind::Records) {
        showRecord(*rule, cell ? cell->y : 0);
    } else if (rule->kind == RuleKind::Grid || rule->kind == RuleKind::Starts) {
        emit painterWanted(*rule);
        if (cell)
            m_cursor.setCell(*cell);
    } else {
        showTab(Tab::Rules);
        m_rules->showRule(*rule);
    }
}

void SidePane::showRecord(const Rule& list, int index)
{
    const auto* name = m_document.records(list.key).at(index).find<std::string>("name");
    if (list.key == "layers") {
        m_cursor.setLayer(*name);
        emit painterWanted(list);
        return;
    }
    if (list.key == "kinds")
        m_cursor.setKind(*name);
    else if (list.key == "logic")
        m_cursor.setSentence(index);
    showTab(list.key == "kinds" ? Tab::Things : Tab::Logic);
    m_pages->currentWidget()->setFocus(Qt::TabFocusReason);
}

} // namespace quarters
