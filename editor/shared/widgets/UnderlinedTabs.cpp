#include "editor/shared/widgets/UnderlinedTabs.h"

#include "editor/shared/widgets/Colors.h"

#include <QPainter>

namespace quarters {

UnderlinedTabs::UnderlinedTabs(QWidget* parent) : QTabBar(parent)
{
    setExpanding(false);
    setUsesScrollButtons(false);
}

QSize UnderlinedTabs::tabSizeHint(int index) const
{
    return {fontMetrics().horizontalAdvance(tabText(index)) + 28, fontMetrics().height() + 16};
}

QSize UnderlinedTabs::minimumTabSizeHint(int index) const
{
    return {60, tabSizeHint(index).height()};
}

void UnderlinedTabs::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect(0, height() - 1, width(), 1), palette().mid());
    for (int index = 0; index < count(); ++index) {
        if (!isTabVisible(index))
            continue;
        const QRect tab = tabRect(index);
        const bool isCurrent = index == currentIndex();
        if (isCurrent && hasFocus())
            painter.fillRect(tab, withAlpha(palette().highlight().color(), 46));
        if (isCurrent)
            painter.fillRect(tab.adjusted(0, tab.height() - 2, 0, 0), palette().highlight());
        painter.setPen(palette().color(isCurrent ? QPalette::WindowText : QPalette::PlaceholderText));
        painter.drawText(tab, Qt::AlignCenter,
                         fontMetrics().elidedText(tabText(index), Qt::ElideRight, tab.width()));
    }
}

} // namespace quarters
