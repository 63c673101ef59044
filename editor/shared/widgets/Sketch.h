// Collects the strokes of a small line drawing, such as a glyph.
#pragma once

#include <QPainterPath>

namespace quarters {

class Sketch {
public:
    Sketch& line(const QList<QPointF>& points)
    {
        m_path.addPolygon(points);
        return *this;
    }

    Sketch& box(const QRectF& area, double radius = 1.5)
    {
        m_path.addRoundedRect(area, radius, radius);
        return *this;
    }

    Sketch& arc(QPointF center, double radius, double from = 0, double sweep = 360)
    {
        const QRectF area(center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        m_path.arcMoveTo(area, from);
        m_path.arcTo(area, from, sweep);
        return *this;
    }

    const QPainterPath& path() const { return m_path; }

private:
    QPainterPath m_path;
};

} // namespace quarters
