#include "editor/painter/GridPainter.h"

#include "editor/document/Drawing.h"
#include "editor/painter/GridCanvas.h"
#include "editor/text/Translated.h"
#include "editor/widgets/Parts.h"
#include "gamecore/match/Match.h"

#include <QActionGroup>
#include <QBoxLayout>

namespace quarters {

namespace {

constexpr int toolGap = 10;

void addToBar(QBoxLayout* bar, QAction* action)
{
    bar->addWidget(toolButtonFor(action, qobject_cast<QWidget*>(action->parent())));
}

} // namespace

GridPainter::GridPainter(const GameDefinition& game, RulesDocument& document, const Rule& rule,
                         QWidget* parent)
    : QWidget(parent)
    , m_game(game)
    , m_document(document)
    , m_rule(rule)
    , m_canvas(new GridCanvas(document, rule, this))
    , m_advice(makeRemark(TextRole::Muted))
{
    setFocusProxy(m_canvas);
    m_advice->setObjectName(QStringLiteral("advice"));
    m_advice->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* bar = new QHBoxLayout;
    bar->setSpacing(0);
    addDrawingTools(bar);
    addSymmetries(bar);
    QAction* clear = addToolAction(this, "clear", Glyph::Clear, tr("Clear"));
    connect(clear, &QAction::triggered, this, [this] {
        m_document.set(m_rule, m_rule.kind == RuleKind::Grid ? RuleValue(CellGrid()) : RuleValue(Cells()));
    });
    addToBar(bar, clear);
    bar->addStretch();
    addZoom(bar);

    QLabel* place = makeLabel({}, TextRole::Muted);
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("[000, 000] ")));
    connect(m_canvas, &GridCanvas::cursorMoved, place,
            [place](Cell cell) { place->setText(QStringLiteral("[%1, %2]").arg(cell.x).arg(cell.y)); });
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_advice, 1);
    foot->addWidget(place);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(bar);
    layout->addWidget(m_canvas, 1);
    layout->addLayout(foot);
    orderTabsByLayout(this);

    connect(&document, &RulesDocument::changed, this, &GridPainter::refresh);
    connect(m_canvas, &GridCanvas::strokeEnded, this, &GridPainter::refresh);
}

void GridPainter::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void GridPainter::addDrawingTools(QBoxLayout* bar)
{
    auto* tools = new QActionGroup(this);
    const auto add = [&](Tool tool, QAction* action) {
        action->setCheckable(true);
        action->setChecked(tool == Tool::Pencil);
        tools->addAction(action);
        connect(action, &QAction::triggered, this, [this, tool] { m_canvas->setTool(tool); });
        addToBar(bar, action);
    };
    add(Tool::Pencil, addToolAction(this, "pencil", Glyph::Pencil, tr("Pencil"), Qt::Key_B));
    add(Tool::Eraser, addToolAction(this, "eraser", Glyph::Eraser, tr("Eraser"), Qt::Key_E));
    if (m_rule.kind == RuleKind::Grid) {
        add(Tool::Line, addToolAction(this, "line", Glyph::Line, tr("Line"), Qt::Key_L));
        add(Tool::Rectangle,
            addToolAction(this, "rectangle", Glyph::Rectangle, tr("Rectangle; solid with Shift"), Qt::Key_R));
        add(Tool::Fill, addToolAction(this, "fill", Glyph::Fill, tr("Fill"), Qt::Key_F));
    }
    bar->addSpacing(toolGap);
}

void GridPainter::addSymmetries(QBoxLayout* bar)
{
    if (m_rule.kind == RuleKind::Cells && m_rule.maximum < 2)
        return;
    const auto add = [&](bool Symmetry::*kind, QAction* action) {
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [this, kind](bool on) {
            Symmetry symmetry = m_canvas->symmetry();
            symmetry.*kind = on;
            m_canvas->setSymmetry(symmetry);
        });
        addToBar(bar, action);
    };
    add(&Symmetry::leftRight,
        addToolAction(this, "mirrorSides", Glyph::MirrorSides, tr("Mirror left and right"), Qt::Key_X));
    add(&Symmetry::topBottom,
        addToolAction(this, "mirrorTop", Glyph::MirrorTop, tr("Mirror top and bottom"), Qt::Key_Y));
    add(&Symmetry::halfTurn,
        addToolAction(this, "halfTurn", Glyph::HalfTurn, tr("Point symmetry"), Qt::Key_Z));
    bar->addSpacing(toolGap);
}

void GridPainter::addZoom(QBoxLayout* bar)
{
    const auto add = [&](double factor, QAction* action) {
        connect(action, &QAction::triggered, this,
                [this, factor] { m_canvas->zoomBy(factor, m_canvas->viewport()->rect().center()); });
        addToBar(bar, action);
    };
    constexpr double step = 1.5;
    QAction* zoomIn = addToolAction(this, "zoomIn", Glyph::ZoomIn, tr("Zoom in"), Qt::Key_Plus);
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    add(1 / step, addToolAction(this, "zoomOut", Glyph::ZoomOut, tr("Zoom out"), Qt::Key_Minus));
    add(step, zoomIn);
    add(0, addToolAction(this, "zoomToFit", Glyph::ZoomToFit, tr("Show all"), Qt::Key_0));
}

void GridPainter::refresh()
{
    if (!isVisible())
        return;
    Problems problems = m_document.problems();
    std::erase_if(problems, [this](const Problem& problem) {
        const Rule* rule = m_document.schema().find(problem.key);
        return rule == nullptr || !isDrawn(*rule);
    });
    setRemark(m_advice,
              problems.empty() ? tr("The right button erases. Keys: arrows move, Space draws, Delete erases.")
                               : translated(problems.front().message),
              !problems.empty());
    if (!m_canvas->isStroking())
        findGuides();
}

void GridPainter::findGuides()
{
    Cells guides;
    if (m_document.problems().empty()) {
        Frame frame;
        Match(Setup::of(m_game, m_document.values(), 1)).draw(frame);
        const TileBoard& board = frame.board;
        const bool isSameArena = QSize(board.columns(), board.rows()) == m_canvas->arenaSize();
        for (const Cell cell : isSameArena ? board.changedCells() : Cells()) {
            const TileShape shape = board.at(cell).shape;
            if (shape == TileShape::Head || shape == TileShape::Body || shape == TileShape::Tail)
                guides.push_back(cell);
        }
    }
    m_canvas->setGuides(std::move(guides));
}

} // namespace quarters
