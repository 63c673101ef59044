#include "editor/EditorTabs.h"

#include "editor/painter/GridPainter.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/UnderlinedTabs.h"
#include "editor/solving/SolveView.h"
#include "editor/table/TableEditor.h"
#include "editor/trial/TrialView.h"

#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace quarters {

EditorTabs::EditorTabs(const GameDefinition& game, RulesDocument& document, LevelCursor& cursor,
                       QWidget* preview, const GameArt& art)
    : m_tabs(withName("stageTabs", new UnderlinedTabs(this)))
    , m_pages(new QStackedWidget(this))
{
    m_tabs->setAccessibleName(tr("Views of the rules"));

    for (const PaintedRules& rules : PaintedRules::allIn(game))
        addPainter(new GridPainter(game, document, cursor, rules, art), rules);
    connect(&cursor, &LevelCursor::paintingWanted, this, &EditorTabs::showLevel);
    connect(&cursor, &LevelCursor::wasReset, this, [this] { m_tabs->setCurrentIndex(0); });
    connect(&cursor, &LevelCursor::momentChanged, this, [this, &cursor] {
        if (cursor.moment().match)
            m_tabs->setCurrentIndex(0);
    });
    for (const Rule& rule : document.schema().rules) {
        if (rule.kind != RuleKind::Table)
            continue;
        auto* table = new TableEditor(document, rule, TableEditor::Room::PlayArea);
        connect(table, &TableEditor::columnVisited, this,
                [this, &rule](const Rule& column) { emit columnVisited(&rule, &column); });
        m_pageOfRule[rule.key] = withName(QString::fromStdString(rule.key + ".page"), table);
        m_ruleOfPage[table] = &rule;
        addPage(table, translated(rule.label));
    }
    addPage(preview, tr("Preview"));
    m_trial = new TrialView(game, document, art);
    connect(m_trial, &TrialView::watchWanted, this, &EditorTabs::watchWanted);
    addPage(m_trial, tr("Trial"));
    m_solve = new SolveView(game, document, art);
    connect(m_solve, &SolveView::watchWanted, this, &EditorTabs::watchWanted);
    connect(m_solve, &SolveView::pathChanged, this, &EditorTabs::showSolversPath);
    addPage(m_solve, tr("Solve"));
    const QKeySequence solveKey(Qt::Key_F6);
    m_tabs->setTabToolTip(m_pages->indexOf(m_solve), solveKey.toString(QKeySequence::NativeText));
    connect(new QShortcut(solveKey, this), &QShortcut::activated, this, [this] {
        showPage(m_solve);
        m_solve->start();
    });
    layOutColumn(this, 6, {m_tabs, {m_pages, 1}}, {10, 6, 10, 8});

    setFocusProxy(m_level != nullptr ? m_pages->widget(0) : m_tabs);
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_pages, &QStackedWidget::currentChanged, this, [this](int index) {
        // The painter gets the focus after a test play, so that painting can go on at once.
        QWidget* painter = qobject_cast<GridPainter*>(m_pages->widget(index));
        setFocusProxy(painter != nullptr ? painter : m_tabs);
        const auto found = m_ruleOfPage.find(m_pages->widget(index));
        emit ruleShown(found != m_ruleOfPage.end() ? found->second : nullptr);
    });
    const auto hideUnused = [this, &document] {
        for (const auto& [page, rule] : m_ruleOfPage) {
            if (const bool isUsed = document.whyUnused(*rule).isEmpty();
                isUsed != m_tabs->isTabVisible(m_pages->indexOf(page)))
                m_tabs->setTabVisible(m_pages->indexOf(page), isUsed);
        }
    };
    connect(&document, &RulesDocument::changed, this, hideUnused);
    hideUnused();
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index >= 0)
            showPage(m_pages->widget(index));
    });
}

void EditorTabs::addPainter(GridPainter* painter, const PaintedRules& rules)
{
    connect(painter, &GridPainter::importWanted, this, &EditorTabs::importWanted);
    addPage(withName("level.page", painter), rules.title());
    for (const Rule* rule : {rules.drawn.grid, rules.drawn.starts}) {
        if (rule != nullptr)
            m_pageOfRule[rule->key] = painter;
    }
    if (m_level == nullptr)
        m_level = painter;
    if (rules.board != nullptr) {
        m_pageOfRule["layers"] = painter;
    } else {
        m_ruleOfPage[painter] = &rules.drawn.main();
        painter->setObjectName(QString::fromStdString(rules.drawn.main().key + ".page"));
    }
}

void EditorTabs::showLevel()
{
    showPage(m_pages->widget(0));
}

void EditorTabs::showRule(const Rule& rule)
{
    if (!m_pageOfRule.contains(rule.key))
        return;
    QWidget* page = m_pageOfRule.at(rule.key);
    if (auto* painter = qobject_cast<GridPainter*>(page))
        painter->turnTo(rule);
    showPage(page);
}

void EditorTabs::showTrace(const std::shared_ptr<const Trace>& trace)
{
    if (m_level != nullptr)
        m_level->showTrace(trace);
    m_showsSolversPath = false;
    // These two pages cannot show a test play's path.
    if (trace && (m_pages->currentWidget() == m_trial || m_pages->currentWidget() == m_solve))
        m_tabs->setCurrentIndex(0);
}

void EditorTabs::placeInPalette(QWidget* parts)
{
    m_level->placeInPalette(tr("Parts"), parts);
}

void EditorTabs::placeUnderCanvas(QWidget* widget)
{
    if (m_level != nullptr)
        m_level->placeUnderCanvas(widget);
    else
        layout()->addWidget(widget);
}

void EditorTabs::showSolversPath(const std::shared_ptr<const Trace>& path)
{
    const bool showedOne = std::exchange(m_showsSolversPath, path != nullptr);
    if (m_level != nullptr
        && (path || showedOne)) // Otherwise a test play's path has taken its place, and stays.
        m_level->showTrace(path);
}

void EditorTabs::stopTrial()
{
    m_trial->stop();
    m_solve->stop();
}

void EditorTabs::addPage(QWidget* page, const QString& title)
{
    m_pages->addWidget(page);
    m_tabs->addTab(title);
}

void EditorTabs::showPage(QWidget* page)
{
    m_tabs->setCurrentIndex(m_pages->indexOf(page));
    page->setFocus();
}

} // namespace quarters
