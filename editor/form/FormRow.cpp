#include "editor/form/FormRow.h"

#include "editor/shared/widgets/Zoom.h"

#include <QPainter>

namespace quarters {

void FormRow::paintChangeMark(QWidget& widget, double y)
{
    QPainter painter(&widget);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(widget.palette().highlight());
    painter.drawEllipse(QPointF(zoomed(4), y), zoomed(3), zoomed(3));
}

} // namespace quarters
