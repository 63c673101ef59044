#include "app/ui/cards/Podium.h"

#include <QPainter>

#include <algorithm>

namespace quarters {

void Podium::showLeaders(std::vector<Leader> leaders)
{
    m_leaders = std::move(leaders);
    QStringList spoken;
    for (const Leader& leader : m_leaders)
        spoken.push_back(QStringList{leader.name, leader.result, leader.defeats}.join(u' ').trimmed());
    setAccessibleName(spoken.join(u", "));
    update();
}

void Podium::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int lines = m_leaders.empty() || m_leaders.front().defeats.isEmpty() ? 2 : 3;
    const QRectF room = QRectF(rect()).adjusted(12, 18 + lines * 1.15 * fontMetrics().height(), -12, -14);
    constexpr std::array leftToRight{1, 0, 2};
    for (int slot = 0; slot < std::ssize(leftToRight); ++slot) {
        const qreal height = room.height() * (1.0 - 0.25 * (placeOf(leftToRight[slot]) - 1));
        const QRectF step(room.left() + slot * room.width() / 3, room.bottom() - height, room.width() / 3,
                          height);
        paintStep(painter, leftToRight[slot], step.adjusted(3, 0, -3, 0));
    }
}

int Podium::placeOf(int index) const
{
    return index < std::ssize(m_leaders) ? m_leaders[index].place : index + 1;
}

void Podium::paintStep(QPainter& painter, int index, const QRectF& step) const
{
    const int place = placeOf(index);
    const bool isTaken = index < std::ssize(m_leaders);
    const QColor metal = isTaken ? m_look.theme().medal(place) : palette().color(QPalette::Mid);
    QLinearGradient shine(step.topLeft(), step.bottomLeft());
    shine.setStops({{0, withAlpha(metal, 90)}, {1, withAlpha(metal, 12)}});
    painter.fillRect(step, shine);
    painter.fillRect(QRectF(step.topLeft(), QSizeF(step.width(), 3)), metal);

    const auto write = [&](const QString& text, const QRectF& box, qreal scale, const QColor& color) {
        const QFont letters = scaledFont(font(), scale, scale > 1 ? QFont::Bold : QFont::Normal);
        const qreal fit = box.width() / (QFontMetricsF(letters).horizontalAdvance(text) + 4);
        painter.setFont(scaledFont(letters, std::clamp(fit, 0.75, 1.0), letters.weight()));
        painter.setPen(color);
        painter.drawText(box, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width())));
    };
    const QColor ink = m_look.theme().isDark() || !isTaken ? metal : palette().color(QPalette::Text);
    write(QString::number(place), step, 2.2, ink);
    if (!isTaken)
        return;
    const qreal line = 1.15 * fontMetrics().height();
    const Leader& leader = m_leaders[index];
    QRectF above(step.left() - 2, step.top() - line - 4, step.width() + 4, line);
    if (!leader.defeats.isEmpty()) {
        write(leader.defeats, above, 0.9, palette().color(QPalette::PlaceholderText));
        above.translate(0, -line);
    }
    write(leader.name, above.translated(0, -line), 1, palette().color(QPalette::Text));
    write(leader.result, above, 1.05, ink);
}

} // namespace quarters
