#include "editor/sentences/WordButton.h"

#include "editor/shared/widgets/Zoom.h"

#include <QKeyEvent>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace quarters {

WordButton::WordButton(QString words, SquarePicture picture)
    : m_words(std::move(words))
    , m_picture(std::move(picture))
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void WordButton::setPicture(SquarePicture picture)
{
    m_picture = std::move(picture);
    update();
}

QSize WordButton::sizeHint() const
{
    const int height = fontMetrics().height() + zoomed(10);
    if (m_words.isEmpty())
        return {height, height};
    return {fontMetrics().size(Qt::TextSingleLine, m_words).width() + zoomed(14)
                + (m_picture ? height - zoomed(6) : 0),
            height};
}

void WordButton::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionButton option;
    option.initFrom(this);
    option.state.setFlag(QStyle::State_Sunken, isDown());
    if (!m_words.isEmpty() || hasFocus() || underMouse())
        painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);
    const int inset = zoomed(m_words.isEmpty() ? 1 : 4);
    if (m_picture)
        paintSquare(painter, QRect(inset, inset, height() - 2 * inset, height() - 2 * inset), m_picture);
    const QRect room = rect().adjusted(m_picture ? height() : zoomed(6), 0, -zoomed(6), 0);
    painter.setPen(palette().buttonText().color());
    painter.drawText(room, Qt::AlignCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(m_words, Qt::ElideRight, room.width()));
}

void WordButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace quarters
