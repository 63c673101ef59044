#include "app/ui/render/Sketch.h"

#include "editor/shared/widgets/Colors.h"

namespace quarters {

namespace {

constexpr qreal sketchEdge = 3;

bool hasEdge(Sketch::Tone tone)
{
    return tone == Sketch::Tone::Main || tone == Sketch::Tone::Steel;
}

QPen roundPen(const QColor& color, qreal width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

Sketch::Sketch(QPainter& painter, const QColor& main, const QColor& edge)
    : m_painter(painter)
    , m_main(main)
    , m_edge(edge)
{
}

QColor Sketch::colorOf(Tone tone) const
{
    switch (tone) {
    case Tone::Main:
        break;
    case Tone::Light:
        return blend(m_main, Qt::white, 0.55F);
    case Tone::Dark:
        return blend(m_main, Qt::black, 0.42F);
    case Tone::Faint:
        return withAlpha(m_main, 70);
    case Tone::Steel:
        return 0xaab4c6;
    case Tone::Black:
        return 0x10131c;
    case Tone::White:
        return Qt::white;
    }
    return m_main;
}

void Sketch::shape(const QPainterPath& path, Tone tone)
{
    if (hasEdge(tone) && m_edge.isValid())
        m_painter.strokePath(path, roundPen(m_edge, 2 * sketchEdge));
    m_painter.fillPath(path, colorOf(tone));
}

void Sketch::curve(const QPainterPath& path, qreal width, Tone tone)
{
    if (hasEdge(tone) && m_edge.isValid())
        m_painter.strokePath(path, roundPen(m_edge, width + 2 * sketchEdge));
    m_painter.strokePath(path, roundPen(colorOf(tone), width));
}

void Sketch::polygon(const QPolygonF& points, Tone tone)
{
    QPainterPath path;
    path.addPolygon(points);
    path.closeSubpath();
    shape(path, tone);
}

void Sketch::box(const QRectF& area, qreal radius, Tone tone)
{
    QPainterPath path;
    path.addRoundedRect(area, radius, radius);
    shape(path, tone);
}

void Sketch::oval(const QRectF& area, Tone tone)
{
    QPainterPath path;
    path.addEllipse(area);
    shape(path, tone);
}

void Sketch::disc(QPointF center, qreal radius, Tone tone)
{
    oval({center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, tone);
}

void Sketch::star(QPointF center, int points, qreal outer, qreal inner, Tone tone)
{
    QPolygonF corners;
    for (int corner = 0; corner < 2 * points; ++corner)
        corners << center
                + QLineF::fromPolar(corner % 2 == 0 ? outer : inner, 90 + corner * 180.0 / points).p2();
    polygon(corners, tone);
}

void Sketch::line(const QPolygonF& points, qreal width, Tone tone)
{
    QPainterPath path;
    path.addPolygon(points);
    curve(path, width, tone);
}

void Sketch::ring(QPointF center, qreal radius, qreal width, Tone tone)
{
    QPainterPath path;
    path.addEllipse(center, radius, radius);
    curve(path, width, tone);
}

void Sketch::mirrored(const std::function<void()>& draw)
{
    draw();
    m_painter.save();
    m_painter.translate(100, 0);
    m_painter.scale(-1, 1);
    draw();
    m_painter.restore();
}

void Sketch::around(int times, const std::function<void()>& draw)
{
    for (int turn = 0; turn < times; ++turn) {
        m_painter.save();
        m_painter.translate(50, 50);
        m_painter.rotate(360.0 * turn / times);
        m_painter.translate(-50, -50);
        draw();
        m_painter.restore();
    }
}

} // namespace quarters
