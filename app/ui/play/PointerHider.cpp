#include "app/ui/play/PointerHider.h"

#include <QEvent>

namespace quarters {

PointerHider::PointerHider(QWidget& widget) : m_widget(widget)
{
    widget.setAttribute(Qt::WA_Hover); // Hover events also arrive from over its children.
    widget.installEventFilter(this);
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(2000);
    connect(&m_idleTimer, &QTimer::timeout, this, [this] { setHiding(true); });
}

void PointerHider::setHiding(bool isHiding)
{
    m_isHiding = isHiding;
    m_idleTimer.stop();
    if (isHiding)
        m_widget.setCursor(Qt::BlankCursor);
    else
        m_widget.unsetCursor();
}

bool PointerHider::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::HoverMove && m_isHiding) {
        m_widget.unsetCursor();
        m_idleTimer.start();
    }
    return false;
}

} // namespace quarters
