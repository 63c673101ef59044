#include "editor/painter/DrawingEditor.h"

#include "editor/document/Names.h"
#include "editor/painter/CopiedCells.h"
#include "editor/painter/Pasting.h"
#include "editor/shared/text/Translated.h"
#include "editor/tools/PortalLetters.h"
#include "gamecore/rules/Validation.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScopedValueRollback>

#include <algorithm>

namespace quarters {

DrawingEditor::DrawingEditor(const GameDefinition& game, RulesDocument& document, LevelCursor& cursor,
                             PaintedRules rules)
    : m_game(game)
    , m_document(document)
    , m_cursor(cursor)
    , m_store(document, std::move(rules))
    , m_sizeRange(SizeRange::of(m_store.rules().shape, document.schema()))
{
    m_context.hasPortals
        = std::ranges::count(m_store.rules().palette(), Symbol::Role::Portal, &Symbol::role) > 0;
    m_context.brush = firstBrush();
    connect(&document, &RulesDocument::changed, this, &DrawingEditor::followDocument);
    connect(&cursor, &LevelCursor::layerChanged, this, &DrawingEditor::followDocument);
    connect(&cursor, &LevelCursor::wasReset, this, &DrawingEditor::startAfresh);
    if (m_store.rules().board != nullptr)
        connect(&cursor, &LevelCursor::kindChanged, this, [this] { chooseKind(m_cursor.kind()); });
    followDocument();
}

Brush DrawingEditor::firstBrush() const
{
    const std::vector<Symbol>& palette = rules().palette();
    return palette.empty() ? Brush{.kind = Brush::Kind::Start}
                           : Brush{.symbol = palette.front().characters.front()};
}

void DrawingEditor::startAfresh()
{
    m_hiddenLayers.clear();
    m_context.stamp = {};
    setBrush(firstBrush());
    followDocument();
}

void DrawingEditor::followDocument()
{
    if (m_isStoring)
        return;
    const LayeredDrawing drawing = std::exchange(m_context.drawing, m_store.read());
    const Layering layering = m_context.layering;
    followLayers();
    // After an undo, the stroke or the selection would paint the old drawing back.
    if (drawing != m_context.drawing || layering != m_context.layering) {
        m_stroke.reset();
        m_context.selection.select({});
    }
    emit changed();
}

void DrawingEditor::followLayers()
{
    m_context.layering = m_store.layering(m_cursor.layer(), m_hiddenLayers);
    m_things = m_context.layering.thingsIn(m_context.drawing);
    followKinds();
}

/// The brush and the stamp must hold no symbol of a kind that has gone.
void DrawingEditor::followKinds()
{
    const Layering& layering = m_context.layering;
    std::erase_if(m_context.stamp.symbols, [&](const PlacedSymbol& placed) {
        const SymbolMeaning& meaning = layering.meaningOf(placed);
        return placed.layer != groundLayer && !meaning.isBuiltIn && !meaning.isInvented();
    });
    Brush& brush = m_context.brush;
    if (brush.kind != Brush::Kind::Thing)
        return;
    if (findNamed(m_document.schema(), m_document.values(), NameOf::Kind, brush.thing) != nullptr)
        brush.symbol = layering.symbolOf(brush.thing).value_or(CellGrid::empty);
    else
        brush = firstBrush();
}

void DrawingEditor::store(RulesDocument::Step step)
{
    const QScopedValueRollback storing(m_isStoring, true);
    m_document.setSome(m_store.changesFor(m_context.drawing), step);
    m_context.drawing = m_store.read(); // The rules may hold less than was drawn.
    followLayers();
    emit changed();
}

void DrawingEditor::setToolKind(ToolKind kind)
{
    endStroke();
    m_toolKind = kind;
    if (kind == ToolKind::Stamp)
        loadStamp();
    if (kind != ToolKind::Select)
        m_context.selection.select({});
    emit changed();
}

void DrawingEditor::loadStamp()
{
    if (hasSelection()) {
        m_context.stamp = m_context.selection.contents(m_context.drawing);
    } else if (const auto pasted = cellsOnClipboard(m_document, rules(), m_context.layering)) {
        m_document.setSome(pasted->changes);
        m_context.stamp = pasted->clip;
    }
    m_context.stamp.starts.clear();
}

void DrawingEditor::setBrush(const Brush& brush)
{
    endStroke();
    m_context.brush = brush;
    followKinds();
    setToolKind(paintsWithBrush(m_toolKind) && brush.paintsCells() ? m_toolKind : ToolKind::Pencil);
    if (brush.kind == Brush::Kind::Thing)
        m_cursor.setKind(brush.thing);
}

void DrawingEditor::chooseKind(const std::string& name)
{
    const std::vector<logic::BuiltInKind>& builtIn = rules().board->vocabulary->kinds;
    if (const auto own = std::ranges::find(builtIn, name, &logic::BuiltInKind::name); own != builtIn.end())
        setBrush({.symbol = own->symbols.front()});
    else if (!name.empty() && name != m_context.brush.thing)
        setBrush(Brush::ofThing(name));
}

void DrawingEditor::setHidden(const std::string& layer, bool isHidden)
{
    if (isHidden)
        m_hiddenLayers.insert(layer);
    else
        m_hiddenLayers.erase(layer);
    followDocument();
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
    if (m_context.brush.kind == Brush::Kind::Start)
        m_context.seats = m_game.format(m_document.values()).seats;
    if (!press.erases && paintsWithBrush(m_toolKind))
        giveBrushSymbol();
    m_stroke = createTool(m_toolKind, m_context, press);
    continueStroke(press.cell);
}

/// A kind that has only been spawned so far has no symbol. It gets one in the undo step of the stroke.
void DrawingEditor::giveBrushSymbol()
{
    if (m_context.brush.kind != Brush::Kind::Thing || m_context.brush.symbol != CellGrid::empty)
        return;
    RuleValues values = m_document.values();
    ensureSymbol(m_document.schema(), values, m_context.brush.thing);
    m_document.setSome({{"kinds", values.at("kinds")}}, RulesDocument::Step::Gesture);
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
    const bool hasPainted = m_stroke->hasPainted() && paintsWithBrush(m_toolKind);
    m_stroke.reset();
    m_document.endGesture();
    if (m_toolKind == ToolKind::Pipette)
        setBrush(Brush(m_context.brush));
    emit changed();
    if (std::exchange(m_context.lacksLayer, false))
        emit remarked(tr("That needs one more layer, but a level can have only %1.").arg(logic::maxLayers));
    if (hasPainted)
        emit painted();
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
    const Clip clip = hasSelection() ? m_context.selection.contents(m_context.drawing)
                                     : Clip::of(m_context.drawing, arena(), m_context.layering);
    const Records kinds = rules().board != nullptr ? m_document.records("kinds") : Records();
    QGuiApplication::clipboard()->setMimeData(CopiedCells::of(clip, kinds).toMimeData());
    emit remarked(tr("Copied %1×%2 cells.").arg(clip.size.width()).arg(clip.size.height()));
}

void DrawingEditor::erase()
{
    endStroke();
    if (hasSelection())
        m_context.selection.erase(m_context.drawing);
    else
        eraseArea(m_context.drawing, arena(), m_context.layering);
    store();
}

void DrawingEditor::reshape(Reshape how)
{
    endStroke();
    const Layering& layering = m_context.layering;
    const bool turns = how == Reshape::TurnRight || how == Reshape::TurnLeft;
    if (m_toolKind == ToolKind::Stamp) {
        m_context.stamp = reshaped(m_context.stamp, how, layering);
    } else if (!hasSelection() && layering.current == groundLayer
               && mayTurnInto(turns ? arena().size().transposed() : arena().size())) {
        // Faint and hidden layers go along, so that they still fit the rest.
        const std::size_t count = m_context.drawing.layers.size();
        m_context.drawing = reshaped(Clip::of(m_context.drawing), how, layering).toDrawing();
        m_context.drawing.layers.resize(count, CellGrid(arena().width(), arena().height()));
    } else {
        if (!hasSelection())
            select(arena());
        m_context.selection.reshape(m_context.drawing, how);
    }
    store();
}

bool DrawingEditor::paste(Cell topLeft)
{
    endStroke();
    std::optional<PastedCells> pasted = cellsOnClipboard(m_document, rules(), m_context.layering);
    if (!pasted)
        return false;
    Clip& clip = pasted->clip;
    const QSize needed = clip.size.expandedTo(arena().size());
    if (needed != arena().size() && !allows(needed)) {
        emit remarked(translated(doesNotFit(clip.flattened().cells, m_sizeRange.most)));
        return true;
    }

    m_document.endGesture();
    m_document.setSome(pasted->changes, RulesDocument::Step::Gesture);
    LayeredDrawing& drawing = m_context.drawing;
    if (clip.size == needed)
        eraseArea(drawing, arena(), m_context.layering);
    for (CellGrid& layer : drawing.layers)
        layer = layer.resized(needed.width(), needed.height(), rules().shape.anchor);
    if (m_context.hasPortals)
        clip = withOwnPortals(std::move(clip), drawing.ground());
    m_context.selection.paste(drawing, std::move(clip), topLeft);
    m_toolKind = ToolKind::Select;
    store(RulesDocument::Step::Gesture);
    m_document.endGesture();
    if (!pasted->notes.empty())
        emit remarked(translated(pasted->notes.front()));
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
    return size == arena().size() || (allows(size) && rules().shape.anchor != Anchor::Bottom);
}

bool DrawingEditor::allows(QSize size) const
{
    return size.width() >= m_sizeRange.least.x && size.width() <= m_sizeRange.most.x
        && size.height() >= m_sizeRange.least.y && size.height() <= m_sizeRange.most.y;
}

} // namespace quarters
