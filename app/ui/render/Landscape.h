// The strokes that backdrops are made of. The picture is 100 units high and as wide as its area makes it, and
// it looks the same each time.
#pragma once

#include "app/ui/render/Sketch.h"
#include "gamecore/base/Random.h"

namespace quarters {

class Landscape {
public:
    struct Colors {
        QColor base; ///< What the sky fades to at the top.
        QColor sky;
        QColor far;
        QColor near;
        QColor lights;
    };

    /// Paints the sky, and leaves the painter scaled to the picture's units.
    Landscape(QPainter& painter, const QRect& area, const Colors& colors);

    Sketch far;
    Sketch near;
    Sketch lights;

    /// The x that lies so many percent of the way from left to right.
    qreal across(qreal percent) const { return m_width * percent / 100; }
    qreal between(int least, int most) { return m_random.between(least, most); }

    /// Fills all below a line that waves round that height.
    void hills(Sketch& layer, qreal y, qreal height, qreal length);
    /// Spikes that stand on the line at y, with all behind them filled. With a negative height they hang.
    void peaks(Sketch& layer, qreal y, int height, int width);
    /// Calls `draw` with places from left to right that are about that far apart.
    void inRow(int spacing, const std::function<void(qreal x)>& draw);
    /// Calls `draw` with random places between two heights: that many for each 100 units of width.
    void scatter(int count, int top, int bottom, const std::function<void(QPointF)>& draw);
    void stars(int count, int bottom = 100);
    /// A soft patch of light.
    void glow(QPointF center, qreal radius, const QColor& color);
    const Colors& colors() const { return m_colors; }

private:
    QPainter& m_painter;
    Colors m_colors;
    qreal m_width;
    Random m_random{7};
};

} // namespace quarters
