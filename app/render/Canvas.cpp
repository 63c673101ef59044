#include "app/render/Canvas.h"

#include <QPainter>

#include <algorithm>

namespace quarters {

void Canvas::resize(QSize size)
{
    prepareGeometryChange();
    m_size = size;
}

void Canvas::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    // A strip of this size stays in the processor's cache while a crowd of figures is blended into it.
    constexpr int pixelsInAStrip = 160'000;
    for (const QRect& exposed : m_patches) {
        const QRect patch = exposed.translated(-pos().toPoint());
        const int rows = std::max(1, pixelsInAStrip / std::max(1, patch.width()));
        for (int top = patch.top(); top <= patch.bottom(); top += rows) {
            const QRect strip = patch & QRect(patch.left(), top, patch.width(), rows);
            painter->setClipRect(strip);
            m_layers.ground.paint(*painter, strip);
            for (const StampLayer* layer : {&m_layers.figures, &m_layers.sparks, &m_layers.texts})
                layer->paint(*painter, strip);
        }
    }
    painter->setClipping(false);
    painter->setOpacity(1);
}

} // namespace quarters
