#include "editor/timeline/Track.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace quarters {

double TimeScale::placeOf(Instant instant) const
{
    return left + width * static_cast<double>(instant) / static_cast<double>(std::max<Instant>(1, length));
}

Instant TimeScale::instantAt(double place) const
{
    return std::clamp<Instant>(std::llround((place - left) / width * static_cast<double>(length)), 0, length);
}

Track Track::ofSentence(const PlayLog& log, int sentence)
{
    Track track(log);
    track.m_sentence = sentence;
    return track;
}

Track Track::ofCounter(const PlayLog& log, const PlayLog::Counter& counter, std::vector<QColor> seatColors)
{
    Track track(log);
    track.m_counter = &counter;
    track.m_seatColors = std::move(seatColors);
    for (const ValueCourse& course : counter.seats) {
        const auto [least, most] = course.range(0, log.length());
        track.m_range = {std::min(track.m_range.least, least), std::max(track.m_range.most, most)};
    }
    return track;
}

std::optional<Instant> Track::next(Instant from) const
{
    constexpr Instant never = std::numeric_limits<Instant>::max();
    Instant nearest = never;
    if (m_sentence) {
        nearest = m_log->sentences()[*m_sentence].next(from).value_or(never);
    } else {
        for (const ValueCourse& course : m_counter->seats)
            nearest = std::min(nearest, course.next(from).value_or(never));
    }
    return nearest <= m_log->length() ? std::optional(nearest) : std::nullopt;
}

std::optional<Instant> Track::previous(Instant from) const
{
    from = std::min(from, m_log->length());
    if (m_sentence)
        return m_log->sentences()[*m_sentence].previous(from);
    std::optional<Instant> nearest;
    for (const ValueCourse& course : m_counter->seats)
        nearest = std::max(nearest, course.previous(from));
    return nearest;
}

QString Track::valuesAt(Instant instant) const
{
    QStringList values;
    for (const ValueCourse& course : m_counter->seats)
        values << translated(Text::number(course.at(instant)));
    return values.join(QStringLiteral(" · "));
}

void Track::paint(QPainter& painter, const TimeScale& scale, const QRect& row,
                  const QColor& firingColor) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_sentence)
        paintFirings(painter, scale, row, firingColor);
    else
        paintCurves(painter, scale, row);
    painter.restore();
}

/// It looks for one firing in each pixel, so the time that it takes does not grow with the game.
void Track::paintFirings(QPainter& painter, const TimeScale& scale, const QRect& row,
                         const QColor& color) const
{
    QList<QLineF> marks;
    for (std::optional<Instant> at = next(0); at;) {
        const double x = scale.placeOf(*at);
        marks << QLineF(x, row.top() + row.height() * 0.3, x, row.top() + row.height() * 0.7);
        at = next(std::max(*at + 1, scale.instantAt(x + 2)));
    }
    painter.setPen(QPen(color, zoomed(4), Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(marks);
}

/// Each pixel spans all the values of its instants, so that a short peak is not lost.
void Track::paintCurves(QPainter& painter, const TimeScale& scale, const QRect& row) const
{
    const QRectF room = QRectF(row).adjusted(0, 3, 0, -3);
    const auto heightOf = [&](std::int64_t value) {
        const auto span = static_cast<double>(std::max<std::int64_t>(1, m_range.most - m_range.least));
        return room.bottom() - room.height() * static_cast<double>(value - m_range.least) / span;
    };
    for (auto seat = std::ssize(m_counter->seats) - 1; seat >= 0; --seat) {
        const ValueCourse& course = m_counter->seats[seat];
        QList<QLineF> lines;
        QPointF last(scale.left, heightOf(course.at(0)));
        for (auto at = course.next(1); at && *at <= scale.length;) {
            const double x = scale.placeOf(*at);
            const Instant until = std::max(*at, scale.instantAt(x + 1) - 1);
            const auto [least, most] = course.range(*at - 1, until);
            lines << QLineF(last, {x, last.y()}) << QLineF(x, heightOf(least), x, heightOf(most));
            last = {x, heightOf(course.at(until))};
            at = course.next(until + 1);
        }
        lines << QLineF(last, {scale.placeOf(scale.length), last.y()});
        painter.setPen(QPen(m_seatColors.at(seat), 1.5));
        painter.drawLines(lines);
    }
}

} // namespace quarters
