#include "editor/trial/SpreadChart.h"

#include "editor/text/Translated.h"
#include "editor/widgets/Ink.h"
#include "editor/widgets/PlotAxis.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

double quantile(const std::vector<double>& sorted, int percent)
{
    return sorted.empty() ? 0 : sorted[(sorted.size() - 1) * percent / 100];
}

} // namespace

SpreadChart::SpreadChart(const QString& title, Figure figure, QWidget* parent)
    : QWidget(parent)
    , m_figure(figure)
{
    setAccessibleName(title);
    setMaximumHeight(280);
}

void SpreadChart::setSamples(std::vector<double> edited, std::vector<double> usual)
{
    m_edited = std::move(edited);
    m_usual = std::move(usual);
    std::ranges::sort(m_edited);
    std::ranges::sort(m_usual);
    setAccessibleDescription(tr("%1: median %2").arg(tr("These rules"), figureText(quantile(m_edited, 50))));
    update();
}

QString SpreadChart::figureText(double value) const
{
    return translated(m_figure == Figure::Seconds ? Text::duration(std::llround(value) * ticksPerSecond)
                                                  : Text::number(std::llround(value)));
}

/// The few games beyond it count in the last bar, so that they do not squeeze the rest together.
double SpreadChart::axisEnd() const
{
    return std::max({4.0, quantile(m_edited, 98), quantile(m_usual, 98)}) * 1.02;
}

void SpreadChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 8, 8);

    const double line = fontMetrics().height();
    const QRectF inner = QRectF(rect()).adjusted(18, 10, -18, -6);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(inner, accessibleName());
    painter.setFont(font());

    const QRectF plot = inner.adjusted(0, line + 2, 0, -line - 2);
    const QRectF half(plot.topLeft(), QSizeF(plot.width(), plot.height() / 2 - 3));
    paintBars(painter, half, m_edited, tr("These rules"), ink::accent(palette()));
    paintBars(painter, half.translated(0, half.height() + 6), m_usual, tr("Default"), ink::muted(palette()));
    if (m_edited.empty())
        return;

    // Minutes make rounder marks on a clock than hundreds of seconds do.
    const double unit = m_figure == Figure::Seconds && axisEnd() > 150 ? 60 : 1;
    const PlotAxis axis{.high = axisEnd() / unit};
    painter.setPen(ink::muted(palette()));
    for (const double mark : axis.marks(std::max(2, static_cast<int>(plot.width() / (5 * line))))) {
        const double x = plot.left() + axis.shareOf(mark) * plot.width();
        painter.drawText(QRectF(x - 50, plot.bottom() + 2, 100, line), Qt::AlignCenter,
                         figureText(mark * unit));
    }
}

void SpreadChart::paintBars(QPainter& painter, const QRectF& area, const std::vector<double>& samples,
                            const QString& name, const QColor& color) const
{
    painter.setPen(ink::faded(color, 0.5));
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    painter.setPen(color);
    painter.drawText(area, Qt::AlignRight | Qt::AlignTop,
                     samples.empty() ? name
                                     : tr("%1: median %2").arg(name, figureText(quantile(samples, 50))));
    if (samples.empty())
        return;

    constexpr int barCount = 40;
    std::vector<int> counts(barCount);
    for (const double sample : samples)
        ++counts[std::clamp(static_cast<int>(sample / axisEnd() * barCount), 0, barCount - 1)];
    const double room = area.height() - fontMetrics().height();
    const double width = area.width() / barCount;
    const double heightOfOne = room / std::ranges::max(counts);
    for (int bar = 0; bar < barCount; ++bar) {
        const double height = counts[bar] * heightOfOne;
        painter.fillRect(QRectF(area.left() + bar * width, area.bottom() - height, width - 1.5, height),
                         color);
    }
    const double median = area.left() + quantile(samples, 50) / axisEnd() * area.width();
    painter.setPen(QPen(palette().color(QPalette::Text), 1, Qt::DashLine));
    painter.drawLine(QLineF(median, area.bottom() - room, median, area.bottom()));
}

} // namespace quarters
