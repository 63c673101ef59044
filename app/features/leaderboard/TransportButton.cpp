#include "app/features/leaderboard/TransportButton.h"

#include <QPainter>

namespace quarters {

TransportButton::TransportButton(const char* objectName)
{
    setObjectName(objectName);
    setFixedSize(40, 34);
    setFocusPolicy(Qt::TabFocus); // After a click, the keys still work the player.
}

void TransportButton::setSign(Sign sign, const QString& meaning)
{
    if (meaning == accessibleName())
        return;
    m_sign = sign;
    setAccessibleName(meaning);
    setToolTip(meaning);
    update();
}

void TransportButton::paintEvent(QPaintEvent* event)
{
    QToolButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().buttonText());
    painter.translate(QRectF(rect()).center());
    if (m_sign == Sign::Play) {
        painter.drawPolygon(QPolygonF{{-5, -7}, {7, 0}, {-5, 7}});
    } else if (m_sign == Sign::Pause) {
        painter.drawRects(QList<QRectF>{{-6, -6, 4, 12}, {2, -6, 4, 12}});
    } else {
        painter.scale(m_sign == Sign::StepBack ? -1 : 1, 1);
        painter.drawPolygon(QPolygonF{{-6, -5}, {2, 0}, {-6, 5}});
        painter.drawRect(QRectF(3, -5, 2, 10));
    }
}

} // namespace quarters
