#include "editor/painter/GridPainter.h"

#include "editor/painter/PainterCommands.h"
#include "editor/shared/text/Translated.h"
#include <QApplication>

namespace quarters {

GridPainter::GridPainter(const GameDefinition& game, RulesDocument& document, DrawnRules rules,
                         const GameArt& art)
    : m_editor(new DrawingEditor(game, document, rules))
    , m_canvas(new GridCanvas(*m_editor, art))
    , m_palette(new PaletteBar(*m_editor, art, this))
    , m_hideTrace(makeToolButton(this, "hideTrace", Glyph::Close, tr("Hide the test play's path"), Qt::Key_W))
{
    setFocusProxy(m_canvas);
    m_advice->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_hideTrace->hide();
    connect(m_hideTrace, &QToolButton::triggered, this, [this] { showTrace(nullptr); });

    QLabel* place = makeLabel({}, TextRole::Muted);
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("[000, 000] ")));
    connect(m_canvas, &GridCanvas::cursorMoved, place,
            [place](Cell cell) { place->setText(QStringLiteral("[%1, %2]").arg(cell.x).arg(cell.y)); });

    auto* commands = new PainterCommands(*m_canvas, this);
    connect(commands, &PainterCommands::importWanted, this, &GridPainter::importWanted);
    layOutColumn(this, 2,
                 {commands->createToolRow(),
                  makeRow({m_palette, spareRoom, commands->createDrawingRow()}),
                  {m_canvas, 1},
                  makeRow({{m_advice, 1}, m_hideTrace, place})});
    orderTabsByLayout(this);
    // A click on a button takes no focus. Left in the form, the focus would take the palette's keys as
    // digits.
    for (const QAction* action : actions()) {
        connect(action, &QAction::triggered, this, [this] {
            if (!isAncestorOf(QApplication::focusWidget()))
                m_canvas->setFocus();
        });
    }
    m_editor->setParent(this); // Children are deleted in order, and the widgets need the editor until then.

    connect(m_editor, &DrawingEditor::changed, this, &GridPainter::followEdit);
    QTimer* fading = makeDelay(this, 5000, [this] {
        m_remark.clear();
        refreshAdvice();
    });
    connect(m_editor, &DrawingEditor::remarked, this, [this, fading](const QString& remark) {
        m_remark = remark;
        fading->start();
        refreshAdvice();
    });
}

void GridPainter::turnTo(const Rule& rule)
{
    const bool wantsStart = &rule == m_editor->rules().starts;
    if (wantsStart != (m_editor->context().brush.kind == Brush::Kind::Start))
        m_editor->setBrush({.kind = wantsStart ? Brush::Kind::Start : Brush::Kind::Symbol});
}

void GridPainter::showTrace(std::shared_ptr<const Trace> trace)
{
    m_trace = std::move(trace);
    m_tracedDrawing = m_editor->context().drawing;
    m_hideTrace->setVisible(m_trace != nullptr);
    refresh();
}

void GridPainter::followEdit()
{
    if (!isVisible())
        return;
    if (m_editor->stroke() != nullptr) {
        m_remark.clear();
        m_marksDue->stop();
    } else {
        m_marksDue->start();
    }
    refreshAdvice();
}

void GridPainter::refresh()
{
    if (!isVisible())
        return;
    m_canvas->setMarks(gameMarks());
    refreshAdvice();
}

void GridPainter::refreshAdvice()
{
    const auto firstHere = [this](const Problems& problems) {
        const auto found = std::ranges::find_if(
            problems, [this](const Problem& problem) { return m_editor->rules().includes(problem.key); });
        return found != problems.end() ? translated(found->message) : QString();
    };
    const QString problem = firstHere(m_editor->document().problems());
    const QString warning = firstHere(m_editor->document().warnings());
    if (!m_remark.isEmpty())
        setRemark(m_advice, m_remark, false);
    else if (!problem.isEmpty() || !warning.isEmpty())
        setRemark(m_advice, problem + warning, true);
    else if (!m_trace || isTraceStale())
        setRemark(m_advice, adviceOnTool(), false);
    else if (m_trace->frame().board.columns() == 0)
        setRemark(m_advice, translated(m_trace->summary()) + u' ' + tr("The preview shows the path."), false);
    else
        setRemark(m_advice, translated(m_trace->summary()) + u' ' + adviceOnTool(), false);
}

QString GridPainter::adviceOnTool() const
{
    const ToolContext& context = m_editor->context();
    if (m_editor->hasSelection()) {
        const QSize size = context.selection.area().size();
        return tr("%1×%2 selected. Drag it or press Alt and the arrows to move it; Esc lets go.")
            .arg(size.width())
            .arg(size.height());
    }
    if (m_editor->toolKind() == ToolKind::Select)
        return tr("Drag, or press Shift and the arrows, to select.");
    if (m_editor->toolKind() == ToolKind::Stamp)
        return context.stamp.symbols().empty()
            ? tr("Select or copy something to stamp.")
            : tr("Click or press Space to stamp. H and V flip the stamp, and T turns it.");
    return m_palette->brushName() + QStringLiteral(" · ")
        + tr("The right button erases. Keys: arrows move, Space draws, Delete erases.");
}

GameMarks GridPainter::gameMarks() const
{
    const GameDefinition& game = m_editor->game();
    const RulesDocument& document = m_editor->document();
    const bool isPlayable = document.problems().empty();
    Frame frame;
    Match(Setup::of(game, isPlayable ? document.values() : game.rules.defaults(), 1)).draw(frame);
    const TileBoard& board = frame.board;

    GameMarks marks{.trace = m_trace, .isTraceStale = isTraceStale()};
    for (const SeatView& seat : frame.seats)
        marks.seats.push_back(seat.color);
    if (!isPlayable || QSize(board.columns(), board.rows()) != m_canvas->arenaSize())
        return marks;
    for (const Cell cell : board.changedCells()) {
        const Tile& tile = board.at(cell);
        if (tile.shape == TileShape::Head || tile.shape == TileShape::Body || tile.shape == TileShape::Tail)
            marks.figures.emplace_back(cell, tile);
    }
    return marks;
}

} // namespace quarters
