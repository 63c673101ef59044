#include "app/features/lan/SearchIndicator.h"

#include "editor/shared/widgets/Zoom.h"

#include <QPainter>

namespace quarters::lan {

SearchIndicator::SearchIndicator(const Look& look) : m_look(look)
{
    setFixedSize(zoomed(QSize(56, 56)));
}

void SearchIndicator::setActive(bool active)
{
    m_isActive = active;
    update();
}

void SearchIndicator::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int rings = 3;
    constexpr int stepsPerRing = 14;
    constexpr qreal dot = 5;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor color = palette().color(m_isActive ? QPalette::Highlight : QPalette::PlaceholderText);
    const QPointF center = QRectF(rect()).center();
    for (int ring = 0; ring < rings; ++ring) {
        const qreal spread = (ring + qreal(m_step % stepsPerRing) / stepsPerRing) / rings;
        const qreal radius = dot + spread * (center.x() - dot - 1);
        painter.setPen(QPen(withAlpha(color, qRound(255 * (1 - spread))), 2));
        painter.drawEllipse(center, radius, radius);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(center, dot, dot);

    // Each picture asks for the next, so an indicator that nobody sees does not wake the program.
    if (m_isActive && !m_look.isCalm())
        m_timer.start(50, this);
}

void SearchIndicator::timerEvent(QTimerEvent* /*event*/)
{
    m_timer.stop();
    ++m_step;
    update();
}

} // namespace quarters::lan
