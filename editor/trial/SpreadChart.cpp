#include "editor/trial/SpreadChart.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Colors.h"
#include "editor/shared/widgets/Widgets.h"

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

double quantile(const std::vector<double>& sorted, int percent)
{
    return sorted.empty() ? 0 : sorted[(sorted.size() - 1) * percent / 100];
}

} // namespace

SpreadChart::SpreadChart(const QString& title, Figure figure) : m_figure(figure)
{
    setAccessibleName(title);
    setFixedHeight(7 * fontMetrics().height() + 8);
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
    return translated(m_figure == Figure::Seconds ? Text::duration(std::llround(value * ticksPerSecond))
                                                  : Text::number(std::llround(value)));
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
    painter.setFont(scaledFont(font(), 1, QFont::Bold));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(inner, accessibleName());
    painter.setFont(font());

    // The few games beyond the end count in the last bar, so that they do not squeeze the rest together.
    const double end = std::max({4.0, quantile(m_edited, 98), quantile(m_usual, 98)}) * 1.02;
    Plot plot{.area = inner.adjusted(0, line + 2, 0, 0), .x = {.high = end}};
    plot.area.setHeight((plot.area.height() - line - 2) / (m_usual.empty() ? 1 : 2) - 3);
    paintBars(painter, plot, m_edited, tr("These rules"), palette().highlight().color());
    if (!m_usual.empty()) {
        plot.area.translate(0, plot.area.height() + 6);
        paintBars(painter, plot, m_usual, tr("Default"), palette().placeholderText().color());
    }

    // Minutes make rounder marks on a clock than hundreds of seconds do.
    const double unit = m_figure == Figure::Seconds && end > 150 ? 60 : 1;
    plot.x.high /= unit;
    painter.setPen(palette().placeholderText().color());
    if (!m_edited.empty())
        plot.paintXLabels(painter, 5 * line, 2, [&](double mark) { return figureText(mark * unit); });
}

void SpreadChart::paintBars(QPainter& painter, const Plot& plot, const std::vector<double>& samples,
                            const QString& name, const QColor& color) const
{
    const QRectF& area = plot.area;
    painter.setPen(withAlpha(color, 128));
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    painter.setPen(color);
    const QString caption
        = samples.empty() ? name : tr("%1: median %2").arg(name, figureText(quantile(samples, 50)));
    painter.drawText(area, Qt::AlignRight | Qt::AlignTop,
                     fontMetrics().elidedText(caption, Qt::ElideLeft, static_cast<int>(area.width())));
    if (samples.empty())
        return;

    constexpr int barCount = 30;
    std::vector<int> counts(barCount);
    for (const double sample : samples)
        ++counts[std::clamp(static_cast<int>(plot.x.shareOf(sample) * barCount), 0, barCount - 1)];
    const double room = area.height() - fontMetrics().height() * (m_usual.empty() ? 1 : 0.6);
    const double width = area.width() / barCount;
    const double heightOfOne = room / std::ranges::max(counts);
    for (int bar = 0; bar < barCount; ++bar) {
        const double height = counts[bar] * heightOfOne;
        painter.fillRect(QRectF(area.left() + bar * width, area.bottom() - height, width - 1.5, height),
                         color);
    }
    const double median = plot.pointAt(quantile(samples, 50), 0).x();
    painter.setPen(QPen(palette().color(QPalette::Text), 1, Qt::DashLine));
    painter.drawLine(QLineF(median, area.bottom() - room, median, area.bottom()));
}

} // namespace quarters
