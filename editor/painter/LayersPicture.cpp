#include "editor/painter/LayersPicture.h"

#include "editor/art/CellPicture.h"

#include <algorithm>

namespace quarters {

namespace {

constexpr double faintLayerOpacity = 0.3;

} // namespace

LayersPicture::LayersPicture(QPainter& painter, const GridView& view, const QRect& exposed,
                             const DrawingEditor& editor, const GameArt& art)
    : m_painter(painter)
    , m_view(view)
    , m_editor(editor)
    , m_art(art)
    , m_exposed(exposed)
{
    if (const logic::Board* board = editor.rules().board;
        board != nullptr && board->vocabulary->ignores("touch"))
        m_underlay = board->lookOf(CellGrid::fromSymbols({board->vocabulary->kinds.front().symbols}), {});
}

void LayersPicture::paintLevel()
{
    const LayeredDrawing& drawing = m_editor.context().drawing;
    const auto showAs
        = [this](int layer) { m_painter.setOpacity(m_layering.isStrong(layer) ? 1 : faintLayerOpacity); };
    m_painter.save();
    m_painter.scale(1 / m_ratio, 1 / m_ratio);
    showAs(groundLayer);
    if (m_layering.roleOf(groundLayer).showing != Showing::Hidden)
        paintGround(drawing.ground(), {});
    // No picture reaches further from its cell than the largest thing.
    const Cell reach{logic::maxThingSize, logic::maxThingSize};
    const Cell first = cellOf(m_exposed.topLeft()) - reach;
    const Cell last = cellOf(m_exposed.bottomRight()) + reach;
    for (const PlacedSymbol& thing : m_editor.things()) {
        if (thing.cell.x < first.x || thing.cell.x > last.x || thing.cell.y < first.y
            || thing.cell.y > last.y)
            continue;
        showAs(thing.layer);
        paintThing(drawing.layers[thing.layer], thing, {});
    }
    m_painter.restore();
}

void LayersPicture::paintPreview(const Clip& clip, Cell at)
{
    const LayeredDrawing drawing = clip.toDrawing();
    m_painter.save();
    m_painter.scale(1 / m_ratio, 1 / m_ratio);
    m_painter.setOpacity(0.55);
    paintGround(drawing.ground(), at);
    for (const PlacedSymbol& placed : clip.symbols) {
        if (placed.layer != groundLayer || !m_layering.hasGround)
            paintThing(drawing.layers[placed.layer], placed, at);
    }
    m_painter.restore();
}

void LayersPicture::paintGround(const CellGrid& ground, Cell at)
{
    const QRect part = QRect(0, 0, ground.width(), ground.height()) & m_exposed.translated(-pointOf(at));
    if (m_layering.hasGround && !part.isEmpty()) {
        m_painter.drawImage(m_origin + (part.topLeft() + pointOf(at)) * m_cellPixels,
                            pictureOfCells(*m_editor.rules().drawn.grid, ground, part, m_cellPixels, m_art));
    }
}

void LayersPicture::paintThing(const CellGrid& layer, const PlacedSymbol& thing, Cell at)
{
    const Cell cell = thing.cell + at;
    const SymbolMeaning& meaning = m_layering.meaningOf(thing.symbol);
    if (meaning.isBuiltIn) {
        paintCentered(pictureOfBuiltIn(m_editor.rules().lookOf(layer, thing.cell)), cell, 1);
        return;
    }
    if (m_underlay)
        paintCentered(pictureOfBuiltIn(*m_underlay), cell, 1);
    paintCentered(pictureOfInvented(thing.symbol), cell, meaning.size);
}

void LayersPicture::paintCentered(const QImage& picture, Cell cell, int size)
{
    const int inset = (size * m_cellPixels - picture.width()) / 2;
    m_painter.drawImage(m_origin + pointOf(cell) * m_cellPixels + QPoint(inset, inset), picture);
}

const QImage& LayersPicture::pictureOfBuiltIn(const CellLook& look)
{
    const auto known = std::ranges::find(m_builtInPictures, look, &std::pair<CellLook, QImage>::first);
    if (known != m_builtInPictures.end())
        return known->second;
    const int cell = m_editor.rules().board->cellSizeInFrame;
    const int pixels
        = look.side > 0 && cell > 0 ? std::max(1, m_cellPixels * look.side / cell) : m_cellPixels;
    return m_builtInPictures.emplace_back(look, m_art.cell(look, pixels)).second;
}

const QImage& LayersPicture::pictureOfInvented(char symbol)
{
    QImage& picture = m_inventedPictures[symbol];
    if (picture.isNull()) {
        // A symbol that no kind has is a problem. It is shown, so that it can be erased.
        const SymbolMeaning& meaning = m_layering.meaningOf(symbol);
        picture = meaning.isInvented()
            ? m_art.kind(m_editor.document(), meaning.kind, meaning.size * m_cellPixels)
            : m_art.cell({{.shape = TileShape::Portal, .color = Color::Red, .letter = '?'}}, m_cellPixels);
    }
    return picture;
}

} // namespace quarters
