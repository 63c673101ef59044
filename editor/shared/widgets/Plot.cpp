#include "editor/shared/widgets/Plot.h"

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

/// Unlike a plain logarithm, this has a place for zero.
double stretched(const PlotAxis& axis, double number)
{
    return axis.logarithmic ? std::asinh(number / axis.one) : number;
}

/// The first of 1, 2, 5, 10, 20, … that is at least that large.
double roundStep(double atLeast)
{
    const double decade = std::pow(10, std::floor(std::log10(std::max(1.0, atLeast))));
    for (const int factor : {1, 2, 5}) {
        if (factor * decade >= atLeast)
            return factor * decade;
    }
    return 10 * decade;
}

} // namespace

double PlotAxis::shareOf(double number) const
{
    const double from = stretched(*this, low);
    return (stretched(*this, number) - from) / (stretched(*this, high) - from);
}

double PlotAxis::numberAt(double share) const
{
    const double place = std::lerp(stretched(*this, low), stretched(*this, high), share);
    return logarithmic ? std::sinh(place) * one : place;
}

double PlotAxis::roundNumberAt(double share, double pixels) const
{
    const double number = numberAt(share);
    const double step = roundStep(std::abs(numberAt(share + 1 / pixels) - number));
    return std::round(number / step) * step;
}

std::vector<double> PlotAxis::marks(double pixels, double pitch) const
{
    const int count = std::max(2, static_cast<int>(pixels / pitch));
    std::vector<double> found;
    if (logarithmic) {
        const int decades = static_cast<int>(std::log10(std::max(1.0, high / one)));
        for (int decade = decades; decade >= 0; decade -= 1 + decades / count)
            found.push_back(one * std::pow(10, decade));
    } else {
        const double step = roundStep((high - low) / count);
        for (auto i = static_cast<int>(std::ceil(low / step)); i * step <= high; ++i)
            found.push_back(i * step);
    }
    return found;
}

QPointF Plot::pointAt(double xNumber, double yNumber) const
{
    return {area.left() + std::clamp(x.shareOf(xNumber), 0.0, 1.0) * area.width(),
            area.bottom() - std::clamp(y.shareOf(yNumber), 0.0, 1.0) * area.height()};
}

void Plot::paintGrid(QPainter& painter, const std::vector<double>& marks, const Label& label,
                     const QColor& color) const
{
    const double line = painter.fontMetrics().height();
    for (const double mark : marks) {
        const double top = std::round(pointAt(x.low, mark).y());
        painter.fillRect(QRectF(area.left(), top, area.width(), 1), color);
        painter.drawText(QRectF(0, top + 0.5 - line, area.left() - 6, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, label(mark));
    }
}

void Plot::paintXLabels(QPainter& painter, double pitch, double gap, const Label& label) const
{
    for (const double mark : x.marks(area.width(), pitch)) {
        // A label at either end moves inwards if the widget would cut it.
        const QString text = label(mark);
        const double width = painter.fontMetrics().horizontalAdvance(text);
        const double left
            = std::min(pointAt(mark, y.low).x() - width / 2, painter.window().width() - width - 2);
        painter.drawText(QPointF(std::max(2.0, left), area.bottom() + gap + painter.fontMetrics().ascent()),
                         text);
    }
}

void Plot::paintCurve(QPainter& painter, const QPolygonF& points, const QPen& pen, const QBrush& fill) const
{
    const double zero = pointAt(x.low, 0).y();
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(points + QPolygonF{{points.last().x(), zero}, {points.first().x(), zero}});
    painter.setPen(pen);
    painter.drawPolyline(points);
}

} // namespace quarters
