#include "app/features/editing/EditorArt.h"

#include "app/ui/cards/Thumbnails.h"
#include "app/ui/render/FrameStamps.h"
#include "app/ui/render/Playfield.h"
#include "app/ui/render/StampLayer.h"
#include "app/ui/render/TileArt.h"
#include "editor/shared/widgets/Layouts.h"

#include <QPainter>
#include <QtMath>

#include <utility>

namespace quarters {

namespace {

class PlayfieldView final : public MatchView {
public:
    explicit PlayfieldView(const Look& look) : m_playfield(new Playfield(look))
    {
        m_playfield->setFraming(Playfield::Framing::Picture);
        layOutColumn(this, 0, {m_playfield});
    }

    void display(const Match& match) override { m_playfield->display(match); }
    QPointF placeOf(Point point) const override { return m_playfield->placeOf(point); }

private:
    Playfield* m_playfield;
};

QRect pixelsOfDevice(const QPaintDevice& device)
{
    const double ratio = device.devicePixelRatio();
    return {0, 0, qCeil(device.width() * ratio), qCeil(device.height() * ratio)};
}

} // namespace

EditorArt::EditorArt(const Look& look) : m_look(look)
{
    connect(&look, &Look::changed, this, &EditorArt::startAfresh);
    startAfresh();
}

void EditorArt::startAfresh()
{
    m_art.startAfresh({1024, 1024});
    m_groundLayout = {};
}

void EditorArt::setScenery(const QString& key)
{
    if (m_art.setScenery(key.toStdString()))
        startAfresh();
}

QImage EditorArt::cell(const CellLook& look, int pixels) const
{
    if (look.side == 0)
        return m_art.tile(look.tile, {0, 0, pixels, pixels}).image;
    const Projection projection{.scale = static_cast<double>(pixels) / look.side};
    const QImage figure = look.sprite != nullptr
        ? m_art.sprite({*look.sprite, {}, look.tile.color}, projection).image
        : m_art.outline(look.outline, projection).image;
    QImage square = blankImage({pixels, pixels});
    QPainter(&square).drawImage(square.rect().center() - figure.rect().center(), figure);
    return square;
}

QImage EditorArt::thing(const ThingLook& look, int pixels) const
{
    return m_art.thing(look, ThingFigure::State::Plain, {0, 0, pixels, pixels}).image;
}

void EditorArt::paintGround(QPainter& painter, const Panel& panel, const QColor& surround) const
{
    const double ratio = painter.device()->devicePixelRatio();
    const GroundLayout layout{panel, pixelsOfDevice(*painter.device()), surround};
    if (std::exchange(m_groundLayout, layout) != layout) {
        Frame frame;
        frame.panels = {panel};
        m_ground.paintAfresh(frame, {.pixelRatio = ratio}, layout.pixels.size(), surround);
    }
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    m_ground.paint(painter, layout.pixels);
    painter.restore();
}

void EditorArt::paintFrame(QPainter& painter, const Frame& frame, const QRectF& area) const
{
    const double ratio = painter.device()->devicePixelRatio();
    const Projection projection{(area.topLeft() * ratio).toPoint(), area.width() * ratio / frame.width,
                                ratio};
    const QRect clip
        = projection.map(Rect{0, 0, frame.width, frame.height}) & pixelsOfDevice(*painter.device());
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    const TileBoard& board = frame.board;
    for (int y = 0; y < board.rows(); ++y) {
        for (int x = 0; x < board.columns(); ++x) {
            const Tile& tile = board.at({x, y});
            if (const QRect cell = projection.map(board.areaOf({x, y}));
                tile.shape != TileShape::Empty && cell.intersects(clip))
                drawStamp(painter, m_art.boardTile(tile, {x, y}, cell), clip);
        }
    }
    for (const Stamp& stamp : figureStamps(frame, projection, m_art))
        drawStamp(painter, stamp, clip);
    painter.restore();
}

QImage EditorArt::still(const Match& match, QSize size, double pixelRatio) const
{
    return stillOf(match, m_look, size, pixelRatio, Thumbnails::Fit::Whole);
}

MatchView* EditorArt::createView() const
{
    return new PlayfieldView(m_look);
}

} // namespace quarters
