// What every plot is made of: axes that turn numbers into places and back, their labels, and a curve.
#pragma once

#include <QPainter>

#include <functional>
#include <vector>

namespace quarters {

struct PlotAxis {
    double low = 0;
    double high = 1;
    double one = 1; ///< The scaled number that reads as 1.
    bool logarithmic = false;

    /// Where a number lies on the axis, from 0 at `low` to 1 at `high`.
    double shareOf(double number) const;
    double numberAt(double share) const;
    /// The roundest number that lies within a pixel or so of that share, on an axis of that length.
    double roundNumberAt(double share, double pixels) const;
    /// Round numbers to label, about `pitch` apart on an axis of that length.
    std::vector<double> marks(double pixels, double pitch) const;
};

/// Labels are written with the painter's pen and font.
struct Plot {
    using Label = std::function<QString(double)>;

    QRectF area; ///< What the axes span. The labels lie outside it.
    PlotAxis x;
    PlotAxis y;

    /// A number beyond the range of an axis is placed at the end of that axis.
    QPointF pointAt(double xNumber, double yNumber) const;
    /// Paints a horizontal line at each mark, with its label to the left.
    void paintGrid(QPainter& painter, const std::vector<double>& marks, const Label& label,
                   const QColor& color) const;
    /// Labels round numbers that are about `pitch` pixels apart, `gap` pixels below the area.
    void paintXLabels(QPainter& painter, double pitch, double gap, const Label& label) const;
    /// Paints a line through the points, and fills the area between it and zero.
    void paintCurve(QPainter& painter, const QPolygonF& points, const QPen& pen, const QBrush& fill) const;
};

} // namespace quarters
