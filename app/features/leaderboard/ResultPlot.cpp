#include "app/features/leaderboard/ResultPlot.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Colors.h"

#include <QDateTime>

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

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
    m_line.clear();
    // Whether it counts as a win, whether it had no hints, and the result with more as better.
    std::tuple<bool, bool, qint64> best;
    Tally tally;
    const Entry* last = nullptr;
    for (const int index : standings.oldestFirst) {
        if (standings.playerOf[index] != player || standings.entries[index].isBrokenOff())
            continue;
        last = &standings.entries[index];
        if (m_values.empty())
            m_firstDate = dayOf(*last);
        tally.add(last->outcome);
        qint64 result = m_ranking == Ranking::FastestWin ? last->ticks : last->score;
        if (m_ranking == Ranking::FewestMoves)
            result = last->moves;
        m_values.push_back(m_ranking == Ranking::Duel ? tally.wins - tally.losses : result);
        const std::tuple merit{m_ranking == Ranking::GoalFirst && last->outcome == Outcome::Won,
                               !last->isHinted, countsOnlyWins(m_ranking) ? -result : result};
        const bool isBest = m_line.empty() || merit > best;
        best = isBest ? merit : best;
        m_line.push_back(isBest || m_ranking == Ranking::Duel ? m_values.back() : m_line.back());
    }
    if (last != nullptr) {
        m_lastDate = dayOf(*last);
        m_name = standings.names[player];
        setAccessibleName(titleFor(m_name));
    }
    update();
}

QString ResultPlot::titleFor(const QString& name) const
{
    return (m_ranking == Ranking::Duel ? tr("%1: wins less losses") : tr("%1 over time")).arg(name);
}

QString ResultPlot::titleWithin(int width, const QFontMetrics& metrics) const
{
    const int roomForName = width - metrics.horizontalAdvance(titleFor(QString()));
    return titleFor(metrics.elidedText(m_name, Qt::ElideMiddle, roomForName));
}

Plot ResultPlot::paintAxes(QPainter& painter) const
{
    const QRectF inner = rect().adjusted(14, 12, -14, -10);
    painter.setFont(scaledFont(font(), 1, QFont::Bold));
    painter.drawText(inner, Qt::TextSingleLine, titleWithin(qRound(inner.width()), painter.fontMetrics()));

    const auto label = [this](double value) {
        const qint64 whole = std::llround(value);
        return translated(m_ranking == Ranking::FastestWin ? Text::duration(whole) : Text::number(whole));
    };
    const auto low = static_cast<double>(std::min<qint64>(0, std::ranges::min(m_values)));
    const auto high = static_cast<double>(std::max<qint64>(1, std::ranges::max(m_values)));
    const auto last = static_cast<double>(m_values.size() - 1);
    painter.setFont(scaledFont(font(), 0.85));
    painter.setPen(palette().placeholderText().color());
    const QFontMetrics metrics = painter.fontMetrics();
    const int gutter
        = std::max(metrics.horizontalAdvance(label(low)), metrics.horizontalAdvance(label(high)));
    Plot plot{.area = inner.adjusted(gutter + 8, 2.2 * fontMetrics().height(), 0, -metrics.height() - 6),
              .x = last > 0 ? PlotAxis{0, last} : PlotAxis{-1, 1}, // A lone game stands in the middle.
              .y = {low, high}};
    plot.paintGrid(painter, {low, std::trunc((low + high) / 2), high}, label, palette().mid().color());

    const QRectF dates(plot.area.bottomLeft(), inner.bottomRight());
    painter.drawText(dates, Qt::AlignBottom | (m_firstDate == m_lastDate ? Qt::AlignHCenter : Qt::AlignLeft),
                     m_firstDate);
    if (m_firstDate != m_lastDate)
        painter.drawText(dates, Qt::AlignBottom | Qt::AlignRight, m_lastDate);
    plot.area.adjust(5, 0, -5, 0); // Room for the dots.
    return plot;
}

void ResultPlot::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    if (m_values.empty())
        return;
    QPainter painter(this);
    const Plot plot = paintAxes(painter);
    const auto pointAt = [&](std::size_t game, qint64 value) {
        return plot.pointAt(static_cast<double>(game), static_cast<double>(value));
    };

    QPolygonF dots;
    QPolygonF line;
    const std::size_t stride = m_values.size() / mostDots + 1;
    for (std::size_t game = 0; game < m_values.size(); ++game) {
        if (game % stride == 0 || game + 1 == m_values.size()) {
            dots << pointAt(game, m_values[game]);
            line << pointAt(game, m_line[game]);
        }
    }
    const QColor accent = palette().color(QPalette::Link);
    QLinearGradient glow(plot.area.topLeft(), plot.area.bottomLeft());
    glow.setStops({{0, withAlpha(accent, 70)}, {1, withAlpha(accent, 6)}});
    painter.setRenderHint(QPainter::Antialiasing);
    plot.paintCurve(painter, line, QPen(accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin), glow);
    painter.setPen(QPen(palette().text(), dots.size() > 60 ? 3 : 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(dots);
}

} // namespace quarters
