#include "editor/shared/widgets/Zoom.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBoxLayout>
#include <QGridLayout>
#include <QHeaderView>
#include <QPointer>

#include <functional>
#include <vector>

namespace quarters {

namespace {

qreal presentZoom = 1;

QFont timesRatio(QFont font, qreal ratio)
{
    font.setPointSizeF(font.pointSizeF() * ratio);
    return font;
}

/// Then the layout keeps the widget's minimum and maximum size up to date.
bool isLimitedByLayout(const QWidget& widget)
{
    const QLayout* layout = widget.layout();
    return widget.isWindow()
        || (layout != nullptr && layout->sizeConstraint() != QLayout::SetDefaultConstraint);
}

/// Collects the new sizes before it sets any, because widgets inherit sizes from their parents and the style.
class Rescaling {
public:
    explicit Rescaling(qreal ratio) : m_ratio(ratio) {}

    void add(QWidget* widget)
    {
        if (widget->testAttribute(Qt::WA_SetFont))
            plan(widget, &QWidget::setFont, timesRatio(widget->font(), m_ratio));
        if (!isLimitedByLayout(*widget)) {
            plan(widget, qOverload<const QSize&>(&QWidget::setMinimumSize), limit(widget->minimumSize()));
            plan(widget, qOverload<const QSize&>(&QWidget::setMaximumSize), limit(widget->maximumSize()));
        }
        if (auto* button = qobject_cast<QAbstractButton*>(widget))
            plan(button, &QAbstractButton::setIconSize, button->iconSize() * m_ratio);
        if (auto* rows = qobject_cast<QHeaderView*>(widget);
            rows != nullptr && rows->orientation() == Qt::Vertical)
            plan(rows, &QHeaderView::setDefaultSectionSize, length(rows->defaultSectionSize()));
        add(widget->layout());
    }

    void apply() const
    {
        for (const auto& change : m_changes)
            change();
    }

private:
    void add(QLayout* layout)
    {
        if (qobject_cast<QBoxLayout*>(layout) == nullptr && qobject_cast<QGridLayout*>(layout) == nullptr)
            return;
        plan(layout, qOverload<const QMargins&>(&QLayout::setContentsMargins),
             layout->contentsMargins() * m_ratio);
        if (layout->spacing() > 0)
            plan(layout, &QLayout::setSpacing, length(layout->spacing()));
        for (int index = 0; index < layout->count(); ++index)
            add(layout->itemAt(index)->layout());
    }

    /// An earlier change may make a widget rebuild its parts, so the object may be gone by its turn.
    template <typename Object>
    void plan(Object* object, auto setter, const auto& value)
    {
        m_changes.emplace_back([setter, value, guarded = QPointer<Object>(object)] {
            if (guarded)
                std::invoke(setter, *guarded, value);
        });
    }

    int length(int pixels) const
    {
        return pixels == 0 || pixels == QWIDGETSIZE_MAX ? pixels : std::max(1, qRound(pixels * m_ratio));
    }
    QSize limit(QSize size) const { return {length(size.width()), length(size.height())}; }

    qreal m_ratio;
    std::vector<std::function<void()>> m_changes;
};

void invalidateWithParts(QLayout* layout)
{
    if (layout == nullptr)
        return;
    layout->invalidate();
    for (int index = 0; index < layout->count(); ++index)
        invalidateWithParts(layout->itemAt(index)->layout());
}

/// Some widgets keep their size hints until they hear that the style has changed, and the layouts of a hidden
/// page keep theirs until it is shown.
void forgetSizeHints()
{
    for (QWidget* widget : QApplication::allWidgets())
        QCoreApplication::postEvent(widget, new QEvent(QEvent::StyleChange));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::StyleChange);
    for (QWidget* widget : QApplication::allWidgets()) {
        widget->updateGeometry();
        invalidateWithParts(widget->layout());
    }
}

} // namespace

qreal zoom()
{
    return presentZoom;
}

void setZoom(qreal factor)
{
    const qreal ratio = factor / presentZoom;
    Rescaling rescaling(ratio);
    for (QWidget* widget : QApplication::allWidgets())
        rescaling.add(widget);
    presentZoom = factor;
    QApplication::setFont(timesRatio(QApplication::font(), ratio));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::ApplicationFontChange);
    rescaling.apply();
    forgetSizeHints();
}

int zoomed(int pixels)
{
    return qRound(pixels * presentZoom);
}

QSize zoomed(QSize size)
{
    return size * presentZoom;
}

QMargins zoomed(QMargins margins)
{
    return margins * presentZoom;
}

} // namespace quarters
