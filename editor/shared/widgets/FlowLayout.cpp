#include "editor/shared/widgets/FlowLayout.h"

#include "editor/shared/widgets/Zoom.h"

#include <algorithm>

namespace quarters {

FlowLayout::FlowLayout(QWidget* parent, int gap) : QLayout(parent), m_gap(gap)
{
    setContentsMargins({});
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

int FlowLayout::heightForWidth(int width) const
{
    const QList<QRect> places = placesWithin(width);
    return places.isEmpty() ? 0 : places.last().bottom() + 1;
}

void FlowLayout::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    const QList<QRect> places = placesWithin(area.width());
    for (qsizetype index = 0; index < places.size(); ++index)
        m_items[index]->setGeometry(places[index].translated(area.topLeft()));
}

QList<QRect> FlowLayout::placesWithin(int width) const
{
    int lineHeight = 0;
    for (const QLayoutItem* item : m_items)
        lineHeight = std::max(lineHeight, item->sizeHint().height());
    QList<QRect> places;
    QPoint next;
    for (const QLayoutItem* item : m_items) {
        const int itemWidth = std::min(item->sizeHint().width(), width);
        if (next.x() + itemWidth > width)
            next = {0, next.y() + lineHeight + zoomed(m_gap)};
        places << QRect(next, QSize(itemWidth, lineHeight));
        next.rx() += itemWidth + zoomed(m_gap);
    }
    return places;
}

} // namespace quarters
