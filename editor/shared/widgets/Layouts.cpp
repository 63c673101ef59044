#include "editor/shared/widgets/Layouts.h"

#include "editor/shared/widgets/Zoom.h"

#include <QScrollArea>

namespace quarters {

namespace {

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<LayoutPart> parts)
{
    for (const auto& [content, stretch] : parts) {
        if (auto* const* widget = std::get_if<QWidget*>(&content))
            box->addWidget(*widget, stretch);
        else if (auto* const* layout = std::get_if<QLayout*>(&content))
            box->addLayout(*layout, stretch);
        else
            box->addStretch();
    }
    return box;
}

void collectTabStops(QLayoutItem* item, QWidgetList& stops)
{
    QWidget* widget = item->widget();
    if (const auto* area = qobject_cast<QScrollArea*>(widget))
        widget = area->widget();
    if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
        stops << widget;
    } else if (const QLayout* layout = widget != nullptr ? widget->layout() : item->layout()) {
        for (int i = 0; i < layout->count(); ++i)
            collectTabStops(layout->itemAt(i), stops);
    }
}

} // namespace

QBoxLayout* makeRow(std::initializer_list<LayoutPart> parts)
{
    return filled(new QHBoxLayout, parts);
}

QBoxLayout* layOutColumn(QWidget* widget, int spacing, std::initializer_list<LayoutPart> parts,
                         QMargins margins)
{
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins(zoomed(margins));
    column->setSpacing(spacing > 0 ? zoomed(spacing) : spacing);
    return filled(column, parts);
}

void orderTabsByLayout(QWidget* widget)
{
    QWidgetList stops;
    collectTabStops(widget->layout(), stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

} // namespace quarters
