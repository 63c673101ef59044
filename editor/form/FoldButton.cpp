#include "editor/form/FoldButton.h"

#include "editor/shared/widgets/Colors.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QKeyEvent>
#include <QPainter>

namespace quarters {

FoldButton::FoldButton(const QString& title)
{
    setText(title);
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FoldButton::setMark(FormRow::Mark mark)
{
    if (std::exchange(m_mark, mark) == mark)
        return;
    const QStringList words{QString(), tr("changed"), tr("has a warning"), tr("has a problem")};
    setAccessibleDescription(words.at(static_cast<int>(mark)));
    update();
}

QSize FoldButton::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()), fontMetrics().height() + zoomed(10)};
}

void FoldButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().highlight(), 1) : QPen(Qt::NoPen));
    painter.setBrush(withAlpha(palette().windowText().color(), underMouse() ? 30 : 14));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -zoomed(4), -0.5), zoomed(5), zoomed(5));

    painter.save();
    painter.translate(zoomed(13), height() / 2.0);
    painter.rotate(isChecked() ? 0 : -90);
    paintGlyph(painter, Glyph::ChevronDown, {}, palette().placeholderText().color(), zoomed(18));
    painter.restore();

    QRect room = rect().adjusted(zoomed(26), 0, -zoomed(12), 0);
    if (!isChecked()) {
        painter.setFont(scaledFont(font(), 0.85));
        painter.setPen(
            palette().color(m_mark == FormRow::Mark::Changed ? QPalette::Highlight : QPalette::BrightText));
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, accessibleDescription());
        room.setWidth(room.width() - painter.fontMetrics().horizontalAdvance(accessibleDescription() + u' '));
    }
    painter.setFont(font());
    painter.setPen(palette().windowText().color());
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
}

void FoldButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        toggle();
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        setChecked(event->key() == Qt::Key_Right);
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace quarters
