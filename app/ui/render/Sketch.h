// Simple shapes in the tones of one colour, on a square of 100 by 100. The pictures of things are made of
// them.
#pragma once

#include <QPainter>
#include <QPainterPath>

namespace quarters {

class Sketch {
public:
    enum class Tone : std::uint8_t {
        Main, ///< Only shapes in this tone and in Steel have an edge.
        Light,
        Dark,
        Faint, ///< The ground shows through.
        Steel,
        Black,
        White,
    };

    /// The edge is a colour that stands out from the main one, and so from a ground that resembles it. If it
    /// is not given, there is none.
    Sketch(QPainter& painter, const QColor& main, const QColor& edge = {});

    void polygon(const QPolygonF& points, Tone tone = Tone::Main);
    void box(const QRectF& area, qreal radius, Tone tone = Tone::Main);
    void oval(const QRectF& area, Tone tone = Tone::Main);
    void disc(QPointF center, qreal radius, Tone tone = Tone::Main);
    /// Its first point is at the top.
    void star(QPointF center, int points, qreal outer, qreal inner, Tone tone = Tone::Main);
    void shape(const QPainterPath& path, Tone tone = Tone::Main);

    void line(const QPolygonF& points, qreal width, Tone tone = Tone::Main);
    void ring(QPointF center, qreal radius, qreal width, Tone tone = Tone::Main);
    void curve(const QPainterPath& path, qreal width, Tone tone = Tone::Main);

    /// Draws it, and then its mirror image about the upright through the middle.
    void mirrored(const std::function<void()>& draw);
    /// Draws it that many times, turned evenly round the middle.
    void around(int times, const std::function<void()>& draw);

private:
    QColor colorOf(Tone tone) const;

    QPainter& m_painter;
    QColor m_main;
    QColor m_edge;
};

} // namespace quarters
