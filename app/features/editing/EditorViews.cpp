#include "app/features/editing/EditorViews.h"

#include "app/features/editing/PresetBar.h"
#include "app/features/editing/Preview.h"
#include "app/shell/Shell.h"
#include "app/store/presets/BuiltInParts.h"
#include "editor/EditorTabs.h"
#include "editor/form/SidePane.h"
#include "editor/kinds/ThingsPane.h"
#include "editor/parts/PartsPalette.h"
#include "editor/sentences/LogicPane.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"
#include "editor/timeline/TimelinePane.h"
#include "gamecore/levels/Drawing.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDockWidget>
#include <QSpinBox>
#include <QVBoxLayout>

namespace quarters {

EditorViews::EditorViews(Shell& shell, OpenPreset& open, PresetCommands& commands, const GameArt& art)
    : m_shell(shell)
    , m_open(open)
    , m_art(art)
    , m_dock(std::make_unique<QDockWidget>(tr("Editor")))
    , m_dockWidth(shell.services().settings.get(setting::dockWidth))
{
    setObjectName(QStringLiteral("editorPage"));
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);

    auto* bar = new PresetBar(shell, open, commands);
    auto* side = new QWidget;
    side->setBackgroundRole(QPalette::AlternateBase);
    side->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(10, 8, 8, 8);
    column->setSpacing(5);
    column->addWidget(bar);

    m_dock->setObjectName(QStringLiteral("editorDock"));
    m_dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    m_dock->setTitleBarWidget(new QWidget);
    m_dock->setWidget(side);
    m_dock->hide();
    shell.addDockWidget(Qt::RightDockWidgetArea, m_dock.get());
    followEntry();

    connect(bar, &PresetBar::closeWanted, &shell, &Shell::goBack);
    connect(&open, &OpenPreset::entryChanged, this, &EditorViews::followEntry);
    connect(&commands.exporter(), &PresetExporter::problemsInTheWay, this,
            [this] { m_side->showFirstProblem(); });
    connect(&commands, &PresetCommands::created, this, &EditorViews::showDrawing);
    connect(&shell, &Shell::pageChanged, this, &EditorViews::followPage);
    connect(&shell.services().matches, &Matches::opened, this, [this](Driver& driver) {
        if (auto* local = qobject_cast<LocalDriver*>(&driver);
            local != nullptr && isTestPlay(local->plan()->origin)) {
            traceTestPlay(*local);
            logTestPlay(*local);
        }
    });
    connect(qApp, &QApplication::focusChanged, this, &EditorViews::noteFocus);
    m_dock->installEventFilter(this);
    connect(&shell.services().look, &Look::changed, this, [this] { // The zoom may have changed.
        if (isShown())
            m_shell.resizeDocks({m_dock.get()}, {wantedDockWidth()}, Qt::Horizontal);
    });
}

EditorViews::~EditorViews()
{
    m_shell.services().settings.set(setting::dockWidth, m_dockWidth);
    m_dock->removeEventFilter(this);
}

bool EditorViews::isShown() const
{
    return m_shell.currentPage() == this;
}

/// Notes where the user works. The moves of the focus while another page comes up are not the user's.
void EditorViews::noteFocus(QWidget* /*from*/, QWidget* to)
{
    if (!isVisible() || m_dock->isHidden() || !(isAncestorOf(to) || m_dock->isAncestorOf(to)))
        return;
    // The field in which a table's cell is typed does not last, so the table stands for it.
    auto* table = qobject_cast<QAbstractItemView*>(to->parentWidget()->parentWidget());
    m_lastFocus = table != nullptr ? table : to;
}

void EditorViews::restoreFocus()
{
    if (!m_lastFocus || !m_lastFocus->isVisible() || !m_lastFocus->isEnabled())
        m_tabs->setFocus();
    else // As with Tab, a number is selected, so typing replaces it.
        m_lastFocus->setFocus(qobject_cast<QSpinBox*>(m_lastFocus) != nullptr ? Qt::TabFocusReason
                                                                              : Qt::OtherFocusReason);
}

void EditorViews::showDrawing()
{
    if (const std::vector<DrawnRules> pictures = DrawnRules::allIn(m_game->rules); !pictures.empty())
        m_tabs->showRule(pictures.front().main());
}

void EditorViews::followEntry()
{
    const GameDefinition& game = m_open.game();
    if (!m_open.entry().isOfPack)
        m_shell.services().selection.select(game, m_open.entry().path);
    m_shell.services().look.setAccent(game.accent);
    if (std::exchange(m_game, &game) == &game)
        showTrace(nullptr);
    else
        buildPanes();
}

void EditorViews::buildPanes()
{
    delete m_tabs;
    delete m_side;
    RulesDocument& document = m_open.document();
    LevelCursor& cursor = m_open.cursor();
    m_side = new SidePane(document, cursor, m_game);
    if (document.board() != nullptr) {
        m_side->setPage(SidePane::Tab::Things, new ThingsPane(document, cursor, m_art));
        m_side->setPage(SidePane::Tab::Logic, new LogicPane(document, cursor, m_art));
    }
    m_preview = new Preview(m_shell.services().look, *m_game, document, m_side->testPlay(), m_art);
    m_tabs = new EditorTabs(*m_game, document, cursor, m_preview, m_art);
    if (ReadyParts parts = partsFor(*m_game); !parts.empty()) {
        auto* palette = new PartsPalette(document, cursor, m_art, std::move(parts));
        connect(palette, &PartsPalette::noted, &m_shell, &Shell::notify);
        m_tabs->placeInPalette(palette);
    }
    static_cast<QBoxLayout*>(m_dock->widget()->layout())->addWidget(m_side, 1);
    layout()->addWidget(m_tabs);
    setFocusProxy(m_tabs);
    m_timeline = document.board() != nullptr ? new TimelinePane(document, cursor, m_art) : nullptr;
    if (m_timeline != nullptr)
        m_tabs->placeUnderCanvas(m_timeline);

    RulesPane* rules = &m_side->rules();
    connect(m_tabs, &EditorTabs::ruleShown, rules, &RulesPane::leaveTableToItsTab);
    connect(m_tabs, &EditorTabs::ruleShown, rules, [rules](const Rule* rule) { rules->explain(rule); });
    connect(m_tabs, &EditorTabs::columnVisited, rules, &RulesPane::explain);
    connect(m_tabs, &EditorTabs::importWanted, &m_shell, &Shell::paste);
    connect(m_tabs, &EditorTabs::watchWanted, &m_shell.services().matches, &Matches::watchWanted);
    connect(m_side, &SidePane::painterWanted, m_tabs, &EditorTabs::showRule);
    connect(rules, &RulesPane::authorTyped, &m_open, &OpenPreset::rememberAuthor);
    connect(&m_side->testPlay(), &TestPlayBar::playWanted, this, &EditorViews::testPlay);
}

void EditorViews::followPage()
{
    const bool wasShown = !m_dock->isHidden();
    const int dockWidth = wantedDockWidth(); // Showing the dock resizes it, so the width is read first.
    m_dock->setVisible(isShown());
    if (isShown()) {
        m_shell.resizeDocks({m_dock.get()}, {dockWidth}, Qt::Horizontal);
        m_shell.services().look.setAccent(m_game->accent);
        if (m_log)
            m_timeline->display(std::exchange(m_log, nullptr));
        restoreFocus();
    } else if (wasShown) {
        m_tabs->stopTrial(); // A game that starts now needs the processor.
    }
}

int EditorViews::wantedDockWidth() const
{
    const int roomy = m_dock->fontMetrics().horizontalAdvance(u'0') * 50;
    return m_dockWidth > 0 ? std::min(zoomed(m_dockWidth), m_shell.width() * 2 / 3)
                           : std::min(roomy, m_shell.width() * 2 / 5);
}

bool EditorViews::eventFilter(QObject* /*dock*/, QEvent* event)
{
    // The dock is squeezed as another page comes up, and that width is not the user's choice.
    if (event->type() == QEvent::Resize && isShown())
        m_dockWidth = qRound(m_dock->width() / zoom());
    return false;
}

void EditorViews::testPlay(const TestStart& start)
{
    if (!m_open.document().problems().empty()) {
        m_side->showFirstProblem();
        return;
    }
    Preset preset = m_open.edited();
    preset.rules = start.rulesFor(m_open.document(), m_open.cursor());
    if (preset.rules != m_open.entry().preset.rules)
        preset.name.clear(); // The leaderboard must not list changed rules under the preset's name.
    MatchPlan plan = m_shell.services().selection.planFor(*m_game, preset);
    plan.origin = start == TestStart() ? Origin::TestPlay : Origin::LateTestPlay;
    if (const Problems problems = plan.setup.problems(); !problems.empty())
        m_shell.notify(tr("A test play cannot start there. %1").arg(translated(problems.front().message)));
    else
        m_shell.services().matches.play(plan);
}

void EditorViews::traceTestPlay(LocalDriver& driver)
{
    const auto trace = std::make_shared<Trace>();
    const auto follow = [trace, &driver] { trace->follow(driver.session().match()); };
    connect(&driver, &Driver::happened, this, follow);
    connect(&driver, &LocalDriver::restarted, this, [trace, follow] {
        *trace = {};
        follow();
    });
    follow();
    showTrace(trace);
}

void EditorViews::logTestPlay(LocalDriver& driver)
{
    if (m_timeline == nullptr)
        return;
    m_timeline->display(nullptr);
    const auto begin = [this, &driver] { m_log = std::make_shared<PlayLog>(driver.session().match()); };
    connect(&driver, &LocalDriver::restarted, this, begin);
    connect(&driver, &Driver::happened, this, [this, &driver] {
        if (m_log)
            m_log->follow(driver.session().match());
    });
    begin();
}

void EditorViews::showTrace(const std::shared_ptr<const Trace>& trace)
{
    m_tabs->showTrace(trace);
    m_preview->showTrace(trace);
}

} // namespace quarters
