#include "editor/painter/GridPainter.h"

#include "editor/document/Drawing.h"
#include "editor/text/Translated.h"
#include "gamecore/match/Match.h"

#include <QActionGroup>

namespace quarters {

namespace {

constexpr int toolGap = 10;

} // namespace

GridPainter::GridPainter(const GameDefinition& game, RulesDocument& document, const Rule& rule,
                         GameColors colors)
    : m_game(game)
    , m_document(document)
    , m_rule(rule)
    , m_canvas(new GridCanvas(document, rule, std::move(colors)))
{
    setFocusProxy(m_canvas);
    m_advice->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    m_bar->setSpacing(0);
    addDrawingTools();
    addSymmetries();
    connect(addTool("clear", Glyph::Clear, tr("Clear")), &QAction::triggered, this, [this] {
        m_document.set(m_rule, m_rule.kind == RuleKind::Grid ? RuleValue(CellGrid()) : RuleValue(Cells()));
    });
    m_bar->addStretch();
    addZoom();

    QLabel* place = makeLabel({}, TextRole::Muted);
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("[000, 000] ")));
    connect(m_canvas, &GridCanvas::cursorMoved, place,
            [place](Cell cell) { place->setText(QStringLiteral("[%1, %2]").arg(cell.x).arg(cell.y)); });

    layOutColumn(this, 2, {m_bar, {m_canvas, 1}, makeRow({{m_advice, 1}, place})});
    orderTabsByLayout(this);

    connect(&document, &RulesDocument::changed, this, &GridPainter::refresh);
    connect(m_canvas, &GridCanvas::strokeEnded, this, &GridPainter::refresh);
}

QAction* GridPainter::addTool(const QString& name, Glyph glyph, const QString& title, const QKeySequence& key)
{
    QToolButton* button = makeToolButton(this, name, glyph, title, key);
    m_bar->addWidget(button);
    return button->defaultAction();
}

void GridPainter::addDrawingTools()
{
    auto* tools = new QActionGroup(this);
    const auto add = [&](Tool tool, QAction* action) {
        action->setCheckable(true);
        action->setChecked(tool == Tool::Pencil);
        tools->addAction(action);
        connect(action, &QAction::triggered, this, [this, tool] { m_canvas->setTool(tool); });
    };
    add(Tool::Pencil, addTool("pencil", Glyph::Pencil, tr("Pencil"), Qt::Key_B));
    add(Tool::Eraser, addTool("eraser", Glyph::Eraser, tr("Eraser"), Qt::Key_E));
    if (m_rule.kind == RuleKind::Grid) {
        add(Tool::Line, addTool("line", Glyph::Line, tr("Line"), Qt::Key_L));
        add(Tool::Rectangle,
            addTool("rectangle", Glyph::Rectangle, tr("Rectangle; solid with Shift"), Qt::Key_R));
        add(Tool::Fill, addTool("fill", Glyph::Fill, tr("Fill"), Qt::Key_F));
    }
    m_bar->addSpacing(toolGap);
}

void GridPainter::addSymmetries()
{
    if (m_rule.kind == RuleKind::Cells && m_rule.maximum < 2)
        return;
    const auto add = [&](bool Symmetry::* kind, QAction* action) {
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [this, kind](bool on) {
            Symmetry symmetry = m_canvas->symmetry();
            symmetry.*kind = on;
            m_canvas->setSymmetry(symmetry);
        });
    };
    add(&Symmetry::leftRight,
        addTool("mirrorSides", Glyph::MirrorSides, tr("Mirror left and right"), Qt::Key_X));
    add(&Symmetry::topBottom, addTool("mirrorTop", Glyph::MirrorTop, tr("Mirror top and bottom"), Qt::Key_Y));
    add(&Symmetry::halfTurn, addTool("halfTurn", Glyph::HalfTurn, tr("Point symmetry"), Qt::Key_Z));
    m_bar->addSpacing(toolGap);
}

void GridPainter::addZoom()
{
    const auto add = [&](double factor, QAction* action) {
        connect(action, &QAction::triggered, this,
                [this, factor] { m_canvas->zoomBy(factor, m_canvas->viewport()->rect().center()); });
    };
    constexpr double step = 1.5;
    add(1 / step, addTool("zoomOut", Glyph::ZoomOut, tr("Zoom out"), Qt::Key_Minus));
    QAction* zoomIn = addTool("zoomIn", Glyph::ZoomIn, tr("Zoom in"), Qt::Key_Plus);
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    add(step, zoomIn);
    add(0, addTool("zoomToFit", Glyph::ZoomToFit, tr("Show all"), Qt::Key_0));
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
        m_canvas->setGameLook(gameLook());
}

GridView::GameLook GridPainter::gameLook() const
{
    const bool isPlayable = m_document.problems().empty();
    Frame frame;
    Match(Setup::of(m_game, isPlayable ? m_document.values() : m_game.rules.defaults(), 1)).draw(frame);
    const TileBoard& board = frame.board;

    // On a board of tiles, what is drawn lies there as walls. Elsewhere it is the game's own figures.
    GridView::GameLook look{.drawing = board.columns() > 0 ? Color::Wall : m_game.accent};
    for (const SeatView& seat : frame.seats)
        look.seats.push_back(seat.color);
    const bool isSameArena = QSize(board.columns(), board.rows()) == m_canvas->arenaSize();
    for (const Cell cell : isPlayable&& isSameArena ? board.changedCells() : Cells()) {
        const Tile& tile = board.at(cell);
        if (tile.shape == TileShape::Head || tile.shape == TileShape::Body || tile.shape == TileShape::Tail)
            look.players.emplace_back(cell, tile.color);
    }
    return look;
}

} // namespace quarters
