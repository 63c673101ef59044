#include "app/ui/render/GroundLayer.h"

#include "app/ui/render/StampLayer.h"
#include "gamecore/base/Random.h"

#include <QPainter>

#include <algorithm>

namespace quarters {

namespace {

constexpr int leastCellWithGrid = 7;

void paintGrid(QPainter& painter, const Panel& panel, const Projection& projection, const QColor& color)
{
    const auto [left, top, width, height] = panel.area;
    const QRect area = projection.map(panel.area);
    const int line = projection.pixels(1);
    for (int x = left; x < left + width; x += panel.cellSize)
        painter.fillRect(projection.map(Rect{x, top, 1, 1}).x(), area.y(), line, area.height(), color);
    for (int y = top; y < top + height; y += panel.cellSize)
        painter.fillRect(area.x(), projection.map(Rect{left, y, 1, 1}).y(), area.width(), line, color);
}

void paintSceneryCells(QPainter& painter, const Panel& panel, const Projection& projection,
                       const Scenery& scenery, const Theme& theme)
{
    const int size = panel.cellSize;
    for (int y = 0; y < panel.area.height / size; ++y) {
        for (int x = 0; x < panel.area.width / size; ++x) {
            const Rect cell{panel.area.x + x * size, panel.area.y + y * size, size, size};
            scenery.paintGround(painter, projection.map(cell), {x, y}, theme);
        }
    }
}

void paintStars(QPainter& painter, const QRect& sky, const Theme& theme, int size)
{
    constexpr int stars = 110;
    constexpr int parts = 10'000; // Stars are placed in fractions, so the sky is the same at any size.
    Random random(1);
    for (int star = 0; star < stars; ++star) {
        const int x = sky.x() + random.below(parts) * (sky.width() - size) / parts;
        const int y = sky.y() + random.below(parts) * (sky.height() - size) / parts;
        painter.fillRect(x, y, size, size, withAlpha(theme.color(Color::Muted), random.between(40, 170)));
    }
}

} // namespace

void GroundLayer::paintAfresh(const Frame& frame, const Projection& projection, QSize size,
                              const QColor& surround)
{
    if (size != m_picture.size())
        m_picture = QImage(size, QImage::Format_RGB32);
    m_surround = surround;

    const bool showsGrid = frame.board.cellSize() * projection.scale >= projection.pixels(leastCellWithGrid)
        && std::ranges::count(frame.panels, Panel::Ground::Grid, &Panel::ground) > 0;
    m_gridLineWidth = showsGrid ? static_cast<int>(std::max(1.0, projection.pixelRatio)) : 0;

    QPainter painter(&m_picture);
    paintPanels(painter, frame, projection);
    m_withoutTiles = m_art.scenery() != nullptr && frame.board.rows() > 0 ? m_picture.copy() : QImage();
    for (int y = 0; y < frame.board.rows(); ++y) {
        for (int x = 0; x < frame.board.columns(); ++x)
            paintCell(painter, frame, {x, y}, projection);
    }
}

void GroundLayer::paintChanges(const Frame& frame, const Projection& projection, DirtyRegion& damage)
{
    if (frame.board.changedCells().empty())
        return;
    QPainter painter(&m_picture);
    for (const Cell cell : frame.board.changedCells()) {
        paintCell(painter, frame, cell, projection);
        damage.add(projection.map(frame.board.areaOf(cell)));
    }
}

void GroundLayer::paintPanels(QPainter& painter, const Frame& frame, const Projection& projection) const
{
    painter.fillRect(m_picture.rect(), m_surround);
    // Where the field itself shows the backdrop, a second one around it would only confuse.
    const bool isSky = std::ranges::count(frame.panels, Panel::Ground::Stars, &Panel::ground) > 0;
    if (const Scenery* scenery = m_art.scenery(); scenery != nullptr && !isSky)
        scenery->paintBackdrop(painter, m_picture.rect(), m_surround, false);
    for (Panel panel : frame.panels) {
        if (m_art.scenery() != nullptr && panel.ground == Panel::Ground::Grid && panel.cellSize == 0)
            panel.cellSize = frame.board.cellSize();
        paintPanel(painter, panel, projection);
    }
}

void GroundLayer::paintPanel(QPainter& painter, const Panel& panel, const Projection& projection) const
{
    const Theme& theme = m_art.theme();
    const bool isSolid = panel.edge == Panel::Edge::Solid;
    const QRect area = projection.map(panel.area);
    const int line = projection.pixels(isSolid ? rimWidth - 1 : 1);
    const qreal reach = projection.pixels(rimWidth) - line / 2.0;

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isSolid ? theme.color(Color::Wall) : theme.border, line));
    painter.setBrush(theme.field);
    painter.drawRoundedRect(QRectF(area).adjusted(-reach, -reach, reach, reach), 1.6 * reach, 1.6 * reach);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const bool showsCells = panel.cellSize * projection.scale >= projection.pixels(leastCellWithGrid);
    const Scenery* scenery = m_art.scenery();
    if (showsCells && scenery != nullptr)
        paintSceneryCells(painter, panel, projection, *scenery, theme);
    if (showsCells)
        paintGrid(painter, panel, projection, theme.gridLine);
    if (panel.ground == Panel::Ground::Stars && scenery != nullptr)
        scenery->paintBackdrop(painter, area, m_art.look().theme().field, true);
    else if (panel.ground == Panel::Ground::Stars)
        paintStars(painter, area, theme, projection.pixels(1.4));
}

void GroundLayer::paintBareCell(QPainter& painter, const Frame& frame, const QRect& area,
                                const Projection& projection) const
{
    if (!m_withoutTiles.isNull()) {
        painter.drawImage(area.topLeft(), m_withoutTiles, area);
    } else if (std::ranges::any_of(frame.panels, [&](const Panel& panel) {
                   return projection.map(panel.area).contains(area);
               })) {
        if (m_gridLineWidth > 0)
            painter.fillRect(area, m_art.theme().gridLine);
        painter.fillRect(area.adjusted(m_gridLineWidth, m_gridLineWidth, 0, 0), m_art.theme().field);
    } else {
        // A board may reach beyond its panel, and over its rim.
        painter.setClipRect(area);
        paintPanels(painter, frame, projection);
        painter.setClipping(false);
    }
}

void GroundLayer::paintCell(QPainter& painter, const Frame& frame, Cell cell, const Projection& projection)
{
    const QRect area = projection.map(frame.board.areaOf(cell));
    if (area.isEmpty())
        return;
    painter.setOpacity(1);
    paintBareCell(painter, frame, area, projection);
    if (const Tile& tile = frame.board.at(cell); tile.shape != TileShape::Empty && m_showsTiles)
        drawStamp(painter, m_art.boardTile(tile, cell, area), area);
}

void GroundLayer::paint(QPainter& painter, const QRect& patch) const
{
    drawStamp(painter, {m_picture, {}}, patch);
}

} // namespace quarters
