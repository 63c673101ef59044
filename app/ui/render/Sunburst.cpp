#include "app/ui/render/Sunburst.h"

#include "editor/shared/widgets/Zoom.h"

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

/// A ray starts under the card, and ends `length` beyond the card's edge.
QPolygonF rayOf(const QRectF& card, QPointF direction, qreal length)
{
    const qreal halfWidth = zoomed(13);
    constexpr qreal hidden = 30;
    const qreal edge
        = 0.5 / std::max(std::abs(direction.x()) / card.width(), std::abs(direction.y()) / card.height());
    const QPointF foot = card.center() + direction * (edge - hidden);
    const QPointF across = QPointF(-direction.y(), direction.x()) * halfWidth;
    return QPolygonF({foot - across, card.center() + direction * (edge + length), foot + across});
}

} // namespace

void paintSunburst(QPainter& painter, const QRectF& card, const std::vector<QRect>& clear, const Theme& theme)
{
    constexpr int rays = 32;
    constexpr int shortening = 12;
    const QRectF room = painter.window();
    const auto covers = [&](const QPolygonF& ray) {
        return !room.contains(ray.boundingRect()) || std::ranges::any_of(clear, [&](const QRect& area) {
            const QRectF margined = QRectF(area).adjusted(-4, -4, 4, 4);
            return ray.boundingRect().intersects(margined) && ray.intersects(margined);
        });
    };
    const QColor gold = theme.fill(Color::Yellow);
    painter.setPen(Qt::NoPen);
    for (int ray = 0; ray < rays; ++ray) {
        const bool isLong = ray % 2 == 0;
        const QPointF direction = QLineF::fromPolar(1, 360.0 * ray / rays).p2();
        int length = zoomed(isLong ? 132 : 72);
        while (length > 0 && covers(rayOf(card, direction, length)))
            length -= shortening;
        painter.setBrush(isLong ? gold : blend(gold, Qt::white, 0.35F));
        if (length > 0)
            painter.drawPolygon(rayOf(card, direction, length));
    }
}

} // namespace quarters
