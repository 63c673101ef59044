#include "app/ui/play/PointerHider.h"

#include <QEvent>

namespace quarters {

PointerHider::PointerHider(QWidget& widget) : m_widget(widget)
{
    widget.setAttribute(Qt::WA_Hover); // These events come from over its children too.
    widget.installEventFilter(this);
    m_rest.setSingleShot(true);
    m_rest.setInterval(2000);
    connect(&m_rest, &QTimer::timeout, this, [this] { setShy(true); });
}

void PointerHider::setShy(bool isShy)
{
    m_isShy = isShy;
    m_rest.stop();
    if (isShy)
        m_widget.setCursor(Qt::BlankCursor);
    else
        m_widget.unsetCursor();
}

bool PointerHider::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::HoverMove && m_isShy) {
        m_widget.unsetCursor();
        m_rest.start();
    }
    return false;
}

} // namespace quarters
