#include "app/ui/render/DirectPainting.h"

#include <QBackingStore>
#include <QGuiApplication>
#include <QPainter>
#include <QWindow>

#include <algorithm>

namespace quarters {

namespace {

bool liesUnderASibling(const QWidget& widget)
{
    const QObjectList& siblings = widget.parentWidget()->children(); // From the bottom up.
    return std::any_of(std::ranges::find(siblings, &widget) + 1, siblings.end(), [&](const QObject* object) {
        const auto* other = qobject_cast<const QWidget*>(object);
        return other != nullptr && other->isVisible() && !other->isWindow()
            && other->geometry().intersects(widget.geometry());
    });
}

} // namespace

bool DirectPainting::isPossible() const
{
    const QWidget* widget = &m_widget;
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        if (!widget->parentWidget()->rect().contains(widget->geometry()) || liesUnderASibling(*widget))
            return false;
    }
    return widget->windowHandle() != nullptr && widget->windowHandle()->isExposed()
        && widget->backingStore()->size() == widget->size();
}

void DirectPainting::show(const QRegion& region, const std::function<void(QPainter&)>& paint)
{
    // On X11, naming the region makes Qt ask the server whether it has read the last frame, which it has had
    // 16 ms to do. Asking now and then is enough to keep a slow server from falling behind.
    constexpr int framesBetweenWaits = 15;
    static const bool isX11 = QGuiApplication::platformName() == u"xcb";
    m_framesShown = (m_framesShown + 1) % framesBetweenWaits;

    const QPoint offset = m_widget.mapTo(m_widget.window(), QPoint());
    const QRegion inWindow = (region & m_widget.rect()).translated(offset);
    QBackingStore& store = *m_widget.backingStore();
    store.beginPaint(isX11 && m_framesShown != 0 ? QRegion() : inWindow);
    QPainter painter(store.paintDevice());
    painter.translate(offset);
    paint(painter);
    painter.end();
    store.endPaint();
    store.flush(inWindow);
}

} // namespace quarters
