#include "editor/painter/GridPainter.h"

#include "editor/painter/LayerList.h"
#include "editor/painter/PainterCommands.h"
#include "editor/painter/PaintingGuide.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"

#include <QApplication>
#include <QScrollArea>

#include <algorithm>
#include <ranges>

namespace quarters {

namespace {

/// Each section keeps its share of the height, so that none slides away under the pointer when another grows.
void addSection(QWidget& palette, int place, QWidget* section, int share)
{
    section->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    static_cast<QBoxLayout*>(palette.layout())->insertWidget(place, section, share);
}

} // namespace

GridPainter::GridPainter(const GameDefinition& game, RulesDocument& document, LevelCursor& cursor,
                         PaintedRules rules, const GameArt& art)
    : m_editor(new DrawingEditor(game, document, cursor, std::move(rules)))
    , m_canvas(new GridCanvas(*m_editor, art))
    , m_brushes(new BrushList(*m_editor, art, this))
    , m_hideTrace(makeToolButton(this, "hideTrace", Glyph::Close, tr("Hide the test play's path"), Qt::Key_W))
{
    setFocusProxy(m_canvas);
    if (m_editor->rules().board != nullptr)
        new PaintingGuide(*m_editor, m_canvas->viewport());
    connect(m_canvas, &GridCanvas::cursorMoved, this, &GridPainter::describeCell);

    auto* commands = new PainterCommands(*m_canvas, this);
    connect(commands, &PainterCommands::importWanted, this, &GridPainter::importWanted);
    m_palette = createPalette();
    layOutColumn(this, 4, {commands, {makeRow({m_palette, {m_canvas, 1}}), 1}, createStatusRow()});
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

QWidget* GridPainter::createPalette()
{
    auto* column = new QWidget;
    layOutColumn(column, 8, {});
    addSection(*column, 0, m_brushes, 5);
    if (m_editor->rules().board != nullptr)
        addSection(*column, 1, new LayerList(*m_editor), 4);
    return column;
}

QLayout* GridPainter::createStatusRow()
{
    m_advice->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_hideTrace->hide();
    connect(m_hideTrace, &QToolButton::triggered, this, [this] { showTrace(nullptr); });

    QLabel* place = makeLabel({}, TextRole::Muted);
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("[000, 000] ")));
    connect(m_canvas, &GridCanvas::cursorMoved, place,
            [place](Cell cell) { place->setText(QStringLiteral("[%1, %2]").arg(cell.x).arg(cell.y)); });
    return makeRow({{m_advice, 1}, m_hideTrace, place});
}

void GridPainter::placeInPalette(const QString& caption, QWidget* widget)
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(widget);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* section = new QWidget;
    layOutColumn(section, 2, {makeLabel(caption, TextRole::Caption), {scroller, 1}});
    addSection(*m_palette, 1, section, 5);
    orderTabsByLayout(this);
}

void GridPainter::placeUnderCanvas(QWidget* widget)
{
    layout()->addWidget(widget);
    orderTabsByLayout(this);
}

void GridPainter::resizeEvent(QResizeEvent* /*event*/)
{
    m_palette->setFixedWidth(std::clamp(width() / 5, zoomed(132), zoomed(190)));
}

/// Tells a screen reader what the cursor is on.
void GridPainter::describeCell(Cell cell)
{
    const ToolContext& context = m_editor->context();
    const auto things = m_editor->things() | std::views::reverse;
    const auto top = std::ranges::find_if(things, [&](const PlacedSymbol& thing) {
        return context.layering.coverOf(thing).contains(pointOf(cell));
    });
    const PlacedSymbol seen
        = top != things.end() ? *top : PlacedSymbol{groundLayer, cell, context.drawing.ground().at(cell)};
    QString name = QString::fromStdString(context.layering.meaningOf(seen).kind);
    for (const Symbol& symbol : m_editor->rules().palette()) {
        if (name.isEmpty() && symbol.characters.find(seen.symbol) != std::string::npos)
            name = translated(symbol.name);
    }
    m_canvas->setAccessibleDescription(
        QStringLiteral("[%1, %2] %3").arg(cell.x).arg(cell.y).arg(name).trimmed());
}

void GridPainter::turnTo(const Rule& rule)
{
    const bool wantsStart = &rule == m_editor->rules().drawn.starts;
    if (wantsStart != (m_editor->context().brush.kind == Brush::Kind::Start))
        m_editor->setBrush(wantsStart ? Brush{.kind = Brush::Kind::Start} : m_editor->firstBrush());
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
    m_canvas->setMarks({frameOfStart(*m_editor), m_trace, isTraceStale()});
    refreshAdvice();
}

void GridPainter::refreshAdvice()
{
    const auto firstHere = [this](const Problems& problems) {
        const PaintedRules& rules = m_editor->rules();
        const auto found = std::ranges::find_if(problems, [&](const Problem& problem) {
            return rules.drawn.includes(problem.key) || (rules.board != nullptr && problem.key == "layers");
        });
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
    else
        setRemark(m_advice, translated(m_trace->summary()), false);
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
        return tr("Drag a thing to move it. Drag elsewhere, or press Shift and the arrows, to select.");
    if (m_editor->toolKind() == ToolKind::Stamp)
        return context.stamp.size.isEmpty()
            ? tr("Select or copy something to stamp.")
            : tr("Click or press Space to stamp. H and V flip the stamp, and T turns it.");
    return m_brushes->brushName() + QStringLiteral(" · ")
        + tr("The right button erases. Keys: arrows move, Space draws, Delete erases.");
}

} // namespace quarters
