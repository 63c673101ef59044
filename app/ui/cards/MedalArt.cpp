#include "app/ui/cards/MedalArt.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"

#include <QPainter>

namespace quarters {

namespace {

QPolygonF starIn(const QRectF& square)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double reach = square.width() * (corner % 2 == 0 ? 0.4 : 0.17);
        star << square.center() + QLineF::fromPolar(reach, 90 + 36 * corner).p2();
    }
    return star;
}

/// Says what must be beaten for the medal. For a duel, the rounds lost go on a second line.
QString markText(Medal medal, const Win& author, Ranking ranking)
{
    const std::optional<Win> mark = markFor(medal, author);
    if (!mark)
        return translated(phrase("Medals", "Any win"));
    if (ranking != Ranking::Duel && ranking != Ranking::FastestWin)
        return translated(textOf(*mark, ranking));
    const QString time = translated(Text::duration(mark->ticks, medal == Medal::Author ? 2 : 0));
    return ranking == Ranking::Duel
        ? time + u'\n' + translated(phrase("Medals", "%1 lost").arg(mark->roundsLost))
        : time;
}

} // namespace

void paintMedal(QPainter& painter, const QRectF& square, Medal medal, const Theme& theme)
{
    const int place = static_cast<int>(Medal::Author) - static_cast<int>(medal);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (medal == Medal::None) {
        painter.setPen(QPen(theme.border, 1.5, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
    } else {
        painter.setBrush(medal == Medal::Author ? theme.fill(Color::Cyan) : theme.medal(place));
        painter.setPen(QPen(painter.brush().color().darker(150), 1.5));
    }
    painter.drawEllipse(square.adjusted(1, 1, -1, -1));
    if (medal == Medal::Author) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(Theme::inkOnFill));
        painter.drawPolygon(starIn(square));
    } else if (medal != Medal::None) {
        painter.setFont(boldFont(qRound(square.height() * 0.6)));
        painter.setPen(QColor(Theme::inkOnFill));
        painter.drawText(square, Qt::AlignCenter, QString::number(place));
    }
    painter.restore();
}

QPixmap medalPixmap(Medal medal, int side, double pixelRatio, const Theme& theme)
{
    QPixmap picture(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintMedal(painter, QRectF(0, 0, side, side), medal, theme);
    return picture;
}

MedalLadder::MedalLadder(const Look& look) : m_look(look)
{
    setObjectName("medals");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void MedalLadder::display(const Win& author, Ranking ranking, Medal earned)
{
    m_earned = earned;
    QStringList spoken;
    for (std::size_t index = 0; index < allMedals.size(); ++index) {
        m_marks[index] = markText(allMedals[index], author, ranking);
        spoken << translated(phrase("Scores", "%1: %2")
                                 .arg(nameOf(allMedals[index], author.isBySolver))
                                 .arg(literal(m_marks[index].simplified())));
    }
    if (author.isBySolver)
        m_marks.front() += u'\n' + translated(phrase("Medals", "Computer"));
    setAccessibleName(translated(nameOf(earned, author.isBySolver)));
    setAccessibleDescription(spoken.join(u'\n'));
    setToolTip(accessibleDescription());
    updateGeometry();
    update();
}

QSize MedalLadder::sizeHint() const
{
    const int lines = std::max(2, 1 + static_cast<int>(m_marks.front().count(u'\n')));
    return {zoomed(400), lines * fontMetrics().height()};
}

void MedalLadder::paintEvent(QPaintEvent* /*event*/)
{
    const int side = zoomed(26);
    const auto count = static_cast<int>(allMedals.size());
    const int even = std::min(zoomed(150), width() / count);
    // The first mark may end in a word that is too long for an even share.
    const QString lastWord = m_marks.front().section(u'\n', -1).section(u' ', -1);
    const int first = std::max(even, side + zoomed(10) + fontMetrics().horizontalAdvance(lastWord));
    const int step = std::min(even, (width() - first) / (count - 1));
    QPainter painter(this);
    QRect cell(0, 0, first, height());
    for (std::size_t index = 0; index < allMedals.size(); ++index) {
        const bool isEarned = allMedals[index] <= m_earned;
        painter.setOpacity(isEarned ? 1 : 0.4);
        paintMedal(painter, QRect(cell.left(), (height() - side) / 2, side, side), allMedals[index],
                   m_look.theme());
        painter.setOpacity(1);
        painter.setPen(palette().color(isEarned ? QPalette::WindowText : QPalette::PlaceholderText));
        painter.drawText(cell.adjusted(side + 5, 0, 0, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                         m_marks[index]);
        cell.setRect(cell.right() + 1, 0, step, height());
    }
}

} // namespace quarters
