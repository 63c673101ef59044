#include "app/features/leaderboard/ResultPlot.h"

#include "app/ui/look/Theme.h"
#include "editor/text/Translated.h"

#include <QDateTime>
#include <QPainter>

#include <algorithm>

namespace quarters {

namespace {

constexpr int plotMargin = 14;
constexpr std::size_t mostDots = 300;

QString dayOf(const Entry& entry)
{
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(entry.playedAt).date(), QLocale::ShortFormat);
}

} // namespace

void ResultPlot::plot(const Standings& standings, int player)
{
    m_ranking = standings.ranking;
    m_values.clear();
    Tally tally;
    const Entry* last = nullptr;
    for (const int index : standings.oldestFirst) {
        if (standings.playerOf[index] != player)
            continue;
        last = &standings.entries[index];
        if (m_values.empty())
            m_firstDate = dayOf(*last);
        tally.add(last->outcome);
        const qint64 result = m_ranking == Ranking::FastestWin ? last->ticks : last->score;
        m_values.push_back(m_ranking == Ranking::Duel ? tally.wins - tally.losses : result);
    }
    if (last != nullptr) {
        m_lastDate = dayOf(*last);
        m_lowest = std::min<qint64>(0, std::ranges::min(m_values));
        m_highest = std::max<qint64>(1, std::ranges::max(m_values));
        const QString title = m_ranking == Ranking::Duel ? tr("%1: wins less losses") : tr("%1 over time");
        setAccessibleName(title.arg(standings.names[player]));
    }
    update();
}

QString ResultPlot::valueText(qint64 value) const
{
    return translated(m_ranking == Ranking::FastestWin ? Text::duration(value) : Text::number(value));
}

/// Gives the room that is left for the results.
QRectF ResultPlot::paintAxes(QPainter& painter) const
{
    const QRectF inner = QRectF(rect()).adjusted(plotMargin, plotMargin - 2, -plotMargin, -plotMargin + 4);
    QFont letters = font();
    letters.setBold(true);
    painter.setFont(letters);
    painter.drawText(
        inner, Qt::AlignTop | Qt::AlignLeft | Qt::AlignAbsolute,
        painter.fontMetrics().elidedText(accessibleName(), Qt::ElideMiddle, qRound(inner.width())));

    letters = font();
    letters.setPointSizeF(letters.pointSizeF() * 0.85);
    painter.setFont(letters);
    const QFontMetrics metrics = painter.fontMetrics();
    const int gutter = std::max(metrics.horizontalAdvance(valueText(m_highest)),
                                metrics.horizontalAdvance(valueText(m_lowest)));
    const QRectF area = inner.adjusted(gutter + 8, 2.2 * fontMetrics().height(), 0, -metrics.height() - 6);
    for (const qint64 value : {m_lowest, (m_lowest + m_highest) / 2, m_highest}) {
        const qreal y = area.bottom()
            - area.height() * static_cast<qreal>(value - m_lowest) / static_cast<qreal>(m_highest - m_lowest);
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(inner.left() - 2, y - 20, gutter + 2, 40), Qt::AlignRight | Qt::AlignVCenter,
                         valueText(value));
    }
    const QRectF dates(area.bottomLeft(), inner.bottomRight());
    painter.drawText(dates, Qt::AlignBottom | (m_firstDate == m_lastDate ? Qt::AlignHCenter : Qt::AlignLeft),
                     m_firstDate);
    if (m_firstDate != m_lastDate)
        painter.drawText(dates, Qt::AlignBottom | Qt::AlignRight, m_lastDate);
    return area.adjusted(5, 0, -5, 0);
}

void ResultPlot::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    if (m_values.empty())
        return;
    QPainter painter(this);
    const QRectF area = paintAxes(painter);
    const auto pointAt = [&](std::size_t game, qint64 value) {
        const qreal along
            = m_values.size() > 1 ? static_cast<qreal>(game) / static_cast<qreal>(m_values.size() - 1) : 0.5;
        const qreal up = static_cast<qreal>(value - m_lowest) / static_cast<qreal>(m_highest - m_lowest);
        return QPointF(area.left() + along * area.width(), area.bottom() - up * area.height());
    };

    QPolygonF dots;
    QPolygonF line;
    qint64 best = m_values.front();
    const std::size_t stride = m_values.size() / mostDots + 1;
    for (std::size_t game = 0; game < m_values.size(); ++game) {
        const qint64 value = m_values[game];
        best = m_ranking == Ranking::FastestWin ? std::min(best, value) : std::max(best, value);
        if (game % stride == 0 || game + 1 == m_values.size()) {
            dots << pointAt(game, value);
            line << (m_ranking == Ranking::Duel ? dots.back() : pointAt(game, best));
        }
    }
    const QColor accent = palette().color(QPalette::Link);
    QLinearGradient glow(area.topLeft(), area.bottomLeft());
    glow.setStops({{0, withAlpha(accent, 70)}, {1, withAlpha(accent, 6)}});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawPolygon(line + QPolygonF{pointAt(m_values.size() - 1, 0), pointAt(0, 0)});
    painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setPen(QPen(palette().text(), dots.size() > 60 ? 3 : 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(dots);
}

} // namespace quarters
