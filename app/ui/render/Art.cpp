#include "app/ui/render/Art.h"

#include "app/ui/render/ThingArt.h"
#include "app/ui/render/TileArt.h"
#include "gamecore/base/Hash.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <functional>
#include <utility>

namespace quarters {

namespace {

QImage cached(QCache<quint64, QImage>& cache, const Hash& key, const std::function<QImage()>& bake)
{
    if (const QImage* known = cache.object(key.value()))
        return *known;
    QImage image = bake();
    cache.insert(key.value(), new QImage(image), image.sizeInBytes());
    return image;
}

bool isPlainWall(const Tile& tile)
{
    return tile.shape == TileShape::Wall && tile.color == Color::Wall;
}

QImage bakeSprite(const Bitmap& bitmap, const QColor& color, double scale)
{
    QImage pixels = blankImage({bitmap.width, bitmap.height});
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            if (bitmap.isLit(x, y))
                pixels.setPixel(x, y, color.rgb());
        }
    }
    // Scaling up by a whole number and then smoothly down keeps pixels crisp and even at any scale.
    const QSize size(qCeil(pixels.width() * scale), qCeil(pixels.height() * scale));
    return pixels.scaled(pixels.size() * (2 * qCeil(scale)))
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Draws an edge of that width round the sprite's lit pixels.
QImage bakeEdgedSprite(const Sprite& sprite, const Theme& theme, double scale, int edge)
{
    const QImage shadow = bakeSprite(sprite.bitmap, theme.color(sprite.color), scale);
    QImage image = blankImage(shadow.size() + QSize(2 * edge, 2 * edge));
    QPainter painter(&image);
    for (const QPoint place : {QPoint(1, 0), QPoint(0, 1), QPoint(2, 1), QPoint(1, 2)})
        painter.drawImage(place * edge, shadow);
    painter.drawImage(edge, edge, bakeSprite(sprite.bitmap, theme.fill(sprite.color), scale));
    return image;
}

QImage bakeOutline(const Outline& outline, const Theme& theme, const Projection& projection, bool glows)
{
    const double radius = outline.radius * projection.scale;
    QPolygonF line;
    for (const Point point : outline.shape)
        line << QPointF(point.x, point.y) * radius / Outline::shapeRadius;
    line = QTransform().rotate(360.0 * outline.angle / Outline::fullTurn).map(line);

    const bool isDot = line.size() == 1;
    const double core = isDot ? std::max(2 * radius, 2.0) : 1.6 * projection.pixelRatio;
    const double glow = (theme.isDark() ? 8 : 3) * projection.pixelRatio;
    const QRectF bounds = line.boundingRect();
    const QPoint half(qCeil(std::max(-bounds.left(), bounds.right()) + (core + glow) / 2),
                      qCeil(std::max(-bounds.top(), bounds.bottom()) + (core + glow) / 2));

    QImage image = blankImage({2 * half.x() + 1, 2 * half.y() + 1});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(half + QPointF(0.5, 0.5));
    const auto stroke = [&](const QColor& color, double width) {
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (isDot)
            painter.drawPoints(line);
        else
            painter.drawPolyline(line);
    };
    if (!glows) {
        painter.setRenderHint(QPainter::Antialiasing, false); // This halves the pixels to blend.
        stroke(theme.color(outline.color), isDot ? core : projection.pixelRatio);
        return image;
    }
    const QColor color = theme.fill(outline.color);
    stroke(withAlpha(color, 16), core + glow);
    stroke(withAlpha(color, 28), core + glow * 0.55);
    if (theme.needsEdge(outline.color))
        stroke(theme.color(outline.color), core + glow * 0.45);
    else
        stroke(withAlpha(color, 64), core + glow * 0.22);
    stroke(theme.isDark() ? blend(color, Qt::white, 0.35F) : color, core);
    return image;
}

QImage bakeText(const QString& words, QSize room, const QColor& color, const QColor& backing)
{
    QFont font = boldFont(qRound(room.height() * 0.8));
    if (const int width = QFontMetrics(font).horizontalAdvance(words); width > room.width())
        font = boldFont(font.pixelSize() * room.width() / width);

    const int padding = backing.isValid() ? room.height() / 4 : 1;
    const int headroom = backing.isValid() ? 0 : 2; // The accents of small capitals reach above the line.
    QImage image = blankImage(
        {QFontMetrics(font).horizontalAdvance(words) + 2 * padding, room.height() + 2 * headroom});
    QPainter painter(&image);
    if (backing.isValid()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(withAlpha(color, 90)); // Without a border, it would look like a hole in a wall.
        painter.setBrush(backing);
        painter.drawRoundedRect(QRectF(image.rect()).adjusted(0.5, 0.5, -0.5, -0.5), padding, padding);
    }
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(image.rect(), Qt::AlignCenter | Qt::TextDontClip, words);
    return image;
}

} // namespace

Art::Art(const Look& look) : m_look(look)
{
    startAfresh({});
}

bool Art::setScenery(std::string_view key)
{
    const Scenery* before = std::exchange(m_scenery, Scenery::find(key));
    return before != m_scenery;
}

void Art::startAfresh(QSize canvas)
{
    m_theme = scenery() != nullptr ? scenery()->tinted(m_look.theme()) : m_look.theme();
    m_theme.players = m_playerColors;
    // Pictures grow with the canvas, so the caches do too. Their limits keep memory use flat in a long game.
    constexpr qsizetype megabyte = qsizetype{1024} * 1024;
    const qsizetype canvasBytes = qsizetype{4} * canvas.width() * canvas.height();
    m_figures.clear();
    m_figures.setMaxCost(std::clamp(2 * canvasBytes, megabyte, 64 * megabyte));
    m_shortLived.clear();
    m_shortLived.setMaxCost(std::max(canvasBytes / 2, megabyte / 2));
}

Stamp Art::tile(const Tile& tile, const QRect& area)
{
    Hash key;
    key.add(static_cast<int>(tile.shape)).add(static_cast<int>(tile.color)).add(tile.links).add(tile.facing);
    key.add(tile.patterned)
        .add(static_cast<int>(tile.motif))
        .add(tile.letter)
        .add(tile.tip)
        .add(tile.end)
        .add(area.width())
        .add(area.height());
    const auto bake = [&] {
        QImage image = bakeTile(tile, area.size(), m_theme, m_look.isCalm());
        if (scenery() != nullptr && isPlainWall(tile))
            scenery()->addWallPattern(image, tile.letter, m_theme);
        return image;
    };
    return {cached(m_figures, key, bake), area.topLeft(), tile.opacity};
}

Stamp Art::boardTile(Tile tile, Cell cell, const QRect& area)
{
    if (scenery() != nullptr && isPlainWall(tile)) // A wall has no use for its letter.
        tile.letter = static_cast<char>(Hash().add(cell.x).add(cell.y).value() % Scenery::wallVarieties);
    return this->tile(tile, area);
}

Stamp Art::thing(const ThingLook& thing, ThingFigure::State state, const QRect& area)
{
    Hash key;
    key.add("thing")
        .add(static_cast<int>(thing.picture))
        .add(static_cast<int>(thing.color))
        .add(thing.isDeadly);
    key.add(static_cast<int>(state)).add(area.width()).add(area.height()).add(thing.pixels.width);
    for (const std::uint32_t row : std::span(thing.pixels.rows).first(thing.pixels.height))
        key.add(row);
    return {cached(m_figures, key,
                   [&] { return bakeThing(thing, state, area.size(), m_theme, m_look.isCalm()); }),
            area.topLeft()};
}

Stamp Art::hitsBar(int left, int hits, const QRect& area)
{
    Hash key;
    key.add("bar").add(left).add(hits).add(area.width()).add(area.height());
    return {cached(m_shortLived, key, [&] { return bakeHitsBar(left, hits, area.size(), m_theme); }),
            area.topLeft()};
}

Stamp Art::sprite(const Sprite& sprite, const Projection& projection)
{
    Hash key;
    key.add(static_cast<int>(sprite.color)).add(sprite.bitmap.width).add(sprite.bitmap.height);
    key.add(qRound(projection.scale * 100));
    for (const std::uint32_t row : sprite.bitmap.rows)
        key.add(row);
    const int edge = m_theme.needsEdge(sprite.color) ? projection.pixels(1) : 0;
    const auto bake = [&] {
        return edge > 0 ? bakeEdgedSprite(sprite, m_theme, projection.scale, edge)
                        : bakeSprite(sprite.bitmap, m_theme.fill(sprite.color), projection.scale);
    };
    return {cached(m_shortLived, key, bake), projection.map(sprite.topLeft) - QPoint(edge, edge)};
}

Stamp Art::outline(const Outline& outline, const Projection& projection, bool glows)
{
    Hash key;
    key.add(reinterpret_cast<quintptr>(outline.shape.data())).add(static_cast<int>(outline.color));
    key.add(outline.radius).add(outline.angle & (Outline::fullTurn - 1)).add(glows);
    key.add(qRound(outline.radius * projection.scale * 100));
    const QImage image
        = cached(m_figures, key, [&] { return bakeOutline(outline, m_theme, projection, glows); });
    return {image, projection.map(outline.center) - image.rect().center(), outline.opacity};
}

Stamp Art::text(const QString& words, const QRect& area, Color color, Label::Align align, bool backed)
{
    Hash key;
    key.add(words.toStdString())
        .add(static_cast<int>(color))
        .add(area.width())
        .add(area.height())
        .add(backed);
    const QColor backing = backed ? withAlpha(m_theme.field, 215) : QColor();
    const QImage image = cached(m_shortLived, key,
                                [&] { return bakeText(words, area.size(), m_theme.color(color), backing); });
    const int halvesOfTheSlack = static_cast<int>(align);
    return {image,
            area.topLeft()
                + QPoint((area.width() - image.width()) * halvesOfTheSlack / 2,
                         (area.height() - image.height()) / 2)};
}

} // namespace quarters
