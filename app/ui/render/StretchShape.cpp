#include "app/ui/render/StretchShape.h"

#include <QLineF>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace quarters {

QPointF edgeOf(unsigned sides)
{
    return QLineF::fromPolar(0.5, 90 - 90.0 * std::countr_zero(sides)).p2();
}

QPolygonF outlineOfStretch(const Tile& tile, qreal width, qreal inset)
{
    constexpr int samples = 20;
    constexpr qreal overhang = 0.1; // Without it, smoothing would leave a seam between cells.
    const QPointF from = edgeOf(tile.links & ~unsigned{tile.facing});
    const QPointF to = edgeOf(tile.facing);
    const bool isStraight = QPointF::dotProduct(from, to) < -0.1;
    const qreal tip = qreal(tile.tip) / Tile::parts + inset;
    const qreal first = std::max(tip, -overhang);
    const qreal last = qreal(tile.end) / Tile::parts + (tile.end == Tile::parts ? overhang : 0);

    QPolygonF outline;
    for (int sample = 0; sample <= samples && first < last; ++sample) {
        const qreal along = std::lerp(first, last, qreal(sample) / samples);
        const qreal angle = along * std::numbers::pi / 2;
        const QPointF outwards
            = isStraight ? QPointF(to.y(), -to.x()) : -to * std::cos(angle) - from * std::sin(angle);
        const QPointF spine = isStraight ? from + (to - from) * along : from + to + outwards;
        const qreal blunt = 1 - std::clamp((along - tip) / (1 - inset), 0.0, 1.0);
        const QPointF half = outwards * width * std::pow(1 - blunt * blunt, 0.7);
        outline.prepend(spine + half);
        outline.append(spine - half);
    }
    return outline;
}

} // namespace quarters
