#include "app/ui/render/Landscape.h"

#include "editor/shared/widgets/Colors.h"

#include <QtMath>

#include <algorithm>

namespace quarters {

Landscape::Landscape(QPainter& painter, const QRect& area, const Colors& colors)
    : far(painter, colors.far)
    , near(painter, colors.near)
    , lights(painter, colors.lights)
    , m_painter(painter)
    , m_colors(colors)
    , m_width(100.0 * area.width() / std::max(1, area.height()))
{
    QLinearGradient sky(area.topLeft(), area.bottomLeft());
    sky.setStops({{0, colors.base}, {0.75, colors.sky}});
    painter.fillRect(area, sky);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.topLeft());
    painter.scale(area.height() / 100.0, area.height() / 100.0);
}

void Landscape::hills(Sketch& layer, qreal y, qreal height, qreal length)
{
    const qreal phase = between(0, 6);
    QPolygonF line{{m_width + 1, 101}, {0, 101}};
    for (int x = 0; x <= qCeil(m_width); ++x) {
        const qreal angle = phase + 2 * M_PI * x / length;
        line << QPointF(x, y + height * (0.7 * qSin(angle) + 0.3 * qSin(2.3 * angle)));
    }
    layer.polygon(line);
}

void Landscape::peaks(Sketch& layer, qreal y, int height, int width)
{
    const qreal edge = height > 0 ? 101 : -1;
    QPolygonF line{{m_width + width, y}, {m_width + width, edge}, {-width * 1.0, edge}};
    inRow(width, [&](qreal x) {
        line << QPointF(x - width / 2.0, y - height * between(0, 25) / 100);
        line << QPointF(x - width / 8.0, y - height * between(40, 100) / 100);
    });
    layer.polygon(line);
}

void Landscape::inRow(int spacing, const std::function<void(qreal)>& draw)
{
    for (int x = 0; x < m_width + spacing; x += spacing)
        draw(x + between(0, spacing * 4) / 10);
}

void Landscape::scatter(int count, int top, int bottom, const std::function<void(QPointF)>& draw)
{
    for (int left = 0; left < m_width; left += 100) {
        for (int index = 0; index < count; ++index) {
            const qreal x = left + between(0, 999) / 10;
            draw({x, between(10 * top, 10 * bottom) / 10});
        }
    }
}

void Landscape::stars(int count, int bottom)
{
    scatter(count, 4, bottom, [this](QPointF place) { lights.disc(place, between(8, 22) / 100); });
}

void Landscape::glow(QPointF center, qreal radius, const QColor& color)
{
    QRadialGradient light(center, radius);
    light.setStops({{0, withAlpha(color, 150)}, {0.5, withAlpha(color, 55)}, {1, withAlpha(color, 0)}});
    m_painter.fillRect(QRectF(center.x() - radius, center.y() - radius, 2 * radius, 2 * radius), light);
}

} // namespace quarters
