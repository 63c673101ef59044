#include "editor/painter/DrawingEditor.h"

#include "editor/shared/text/Translated.h"
#include "editor/tools/PortalLetters.h"
#include "gamecore/levels/DrawingText.h"
#include "gamecore/rules/Validation.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScopedValueRollback>

#include <algorithm>

namespace quarters {

DrawingEditor::DrawingEditor(const GameDefinition& game, RulesDocument& document, DrawnRules rules)
    : m_game(game)
    , m_document(document)
    , m_rules(rules)
    , m_sizeRange(SizeRange::of(rules.arena(), document.schema()))
{
    m_context.hasPortals = std::ranges::count(rules.main().palette, Symbol::Role::Portal, &Symbol::role) > 0;
    if (rules.grid == nullptr)
        m_context.brush.kind = Brush::Kind::Start;
    connect(&document, &RulesDocument::changed, this, &DrawingEditor::followDocument);
    followDocument();
}

void DrawingEditor::followDocument()
{
    if (m_isStoring)
        return;
    Drawing now = m_rules.read(m_document.values());
    // After an undo, the stroke or the selection would paint the old drawing back.
    if (now != m_context.drawing) {
        m_stroke.reset();
        m_context.selection.select({});
    }
    m_context.drawing = std::move(now);
    emit changed();
}

void DrawingEditor::store(RulesDocument::Step step)
{
    const QScopedValueRollback storing(m_isStoring, true);
    m_document.setSome(m_rules.write(m_context.drawing), step);
    m_context.drawing = m_rules.read(m_document.values()); // The rules may hold less than was drawn.
    emit changed();
}

void DrawingEditor::setToolKind(ToolKind kind)
{
    endStroke();
    m_toolKind = kind;
    if (kind == ToolKind::Stamp && hasSelection())
        m_context.stamp = m_context.selection.contents(m_context.drawing).cells;
    else if (const auto copied = kind == ToolKind::Stamp ? clipboardDrawing() : std::nullopt)
        m_context.stamp = copied->cells;
    if (kind != ToolKind::Select)
        m_context.selection.select({});
    emit changed();
}

void DrawingEditor::setBrush(const Brush& brush)
{
    m_context.brush = brush;
    const bool paints
        = m_toolKind == ToolKind::Line || m_toolKind == ToolKind::Rectangle || m_toolKind == ToolKind::Fill;
    setToolKind(paints && brush.kind == Brush::Kind::Symbol ? m_toolKind : ToolKind::Pencil);
}

void DrawingEditor::setSymmetry(const Symmetry& symmetry)
{
    m_context.symmetry = symmetry;
    emit changed();
}

void DrawingEditor::beginStroke(const Press& press)
{
    endStroke();
    m_document.endGesture();
    m_context.seats = m_game.format(m_document.values()).seats;
    m_stroke = createTool(m_toolKind, m_context, press);
    continueStroke(press.cell);
}

void DrawingEditor::continueStroke(Cell cell)
{
    if (!m_stroke)
        return;
    m_stroke->moveTo(cell);
    store(RulesDocument::Step::Gesture);
}

void DrawingEditor::endStroke()
{
    if (!m_stroke)
        return;
    m_stroke.reset();
    m_document.endGesture();
    if (m_toolKind == ToolKind::Pipette)
        m_toolKind = ToolKind::Pencil;
    emit changed();
}

void DrawingEditor::cancelStroke()
{
    if (!m_stroke)
        return;
    m_stroke->startOver();
    m_context.selection.select({});
    store(RulesDocument::Step::Gesture);
    endStroke();
}

void DrawingEditor::select(const QRect& area)
{
    endStroke();
    m_context.selection.select(area);
    if (!area.isEmpty())
        m_toolKind = ToolKind::Select;
    emit changed();
}

void DrawingEditor::nudgeSelection(Cell by)
{
    endStroke();
    if (!hasSelection())
        select(arena());
    m_context.selection.moveTo(m_context.drawing, cellOf(m_context.selection.area().topLeft()) + by);
    store();
}

void DrawingEditor::copy()
{
    endStroke();
    m_copied = hasSelection() ? m_context.selection.contents(m_context.drawing) : m_context.drawing;
    m_context.stamp = m_copied.cells;
    QGuiApplication::clipboard()->setText(QString::fromStdString(writeRows(m_copied)));
    emit remarked(
        tr("Copied %1×%2 cells as rows of text.").arg(m_copied.cells.width()).arg(m_copied.cells.height()));
}

void DrawingEditor::erase()
{
    endStroke();
    if (hasSelection())
        m_context.selection.erase(m_context.drawing);
    else
        eraseArea(m_context.drawing, arena());
    store();
}

void DrawingEditor::reshape(Reshape how)
{
    endStroke();
    if (m_toolKind == ToolKind::Stamp) {
        m_context.stamp = reshaped({m_context.stamp}, how).cells;
    } else if (Drawing whole = reshaped(m_context.drawing, how);
               !hasSelection() && mayTurnInto(areaOf(whole.cells).size())) {
        m_context.drawing = std::move(whole);
    } else {
        if (!hasSelection())
            select(arena());
        m_context.selection.reshape(m_context.drawing, how);
    }
    store();
}

std::optional<Drawing> DrawingEditor::clipboardDrawing()
{
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    if (!text.empty() && text == writeRows(m_copied))
        return m_copied;
    try {
        std::optional<Drawing> drawing = readRows(text, m_rules);
        std::vector<Text> notes;
        if (drawing)
            adaptToPalette(*drawing, m_rules, notes);
        if (!notes.empty())
            emit remarked(translated(notes.front()));
        return drawing;
    } catch (const Refusal&) {
        return std::nullopt; // The importer gets the text next, and tells the user what is wrong.
    }
}

bool DrawingEditor::paste(Cell topLeft)
{
    endStroke();
    std::optional<Drawing> pasted = clipboardDrawing();
    if (!pasted)
        return false;
    const QSize size = areaOf(pasted->cells).size();
    const QSize needed = size.expandedTo(arena().size());
    if (!allows(needed)) {
        emit remarked(translated(doesNotFit(pasted->cells, m_sizeRange.most)));
        return true;
    }

    Drawing& drawing = m_context.drawing;
    if (size == needed)
        drawing = {};
    drawing.cells = drawing.cells.resized(needed.width(), needed.height(), m_rules.arena().anchor);
    if (m_context.hasPortals)
        pasted->cells = withOwnPortals(pasted->cells, drawing.cells);
    m_context.selection.paste(drawing, std::move(*pasted), topLeft);
    m_toolKind = ToolKind::Select;
    store();
    return true;
}

void DrawingEditor::resizeTo(const QRect& area)
{
    endStroke();
    if (m_context.drawing != m_resizing.after)
        m_resizing = {.before = m_context.drawing};
    m_resizing.origin += area.topLeft();
    m_context.drawing = partOf(m_resizing.before, {m_resizing.origin, area.size()});
    m_context.selection.select({});
    store();
    m_resizing.after = m_context.drawing;
}

void DrawingEditor::cropToSelection()
{
    const QRect area = selectionOrAll() & arena();
    resizeTo({area.topLeft(), area.size().expandedTo({m_sizeRange.least.x, m_sizeRange.least.y})});
}

/// An arena with a floor, such as a well, keeps its shape when the drawing is turned.
bool DrawingEditor::mayTurnInto(QSize size) const
{
    return size == arena().size() || (allows(size) && m_rules.arena().anchor != Anchor::Bottom);
}

bool DrawingEditor::allows(QSize size) const
{
    return size.width() >= m_sizeRange.least.x && size.width() <= m_sizeRange.most.x
        && size.height() >= m_sizeRange.least.y && size.height() <= m_sizeRange.most.y;
}

} // namespace quarters
