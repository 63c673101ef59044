#include "app/shell/leaderboard/SeekBar.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace quarters {

namespace {

constexpr int trackInset = 11;

} // namespace

SeekBar::SeekBar() : QSlider(Qt::Horizontal)
{
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(2 * trackInset + 8);
}

void SeekBar::paintEvent(QPaintEvent* /*event*/)
{
    const QPointF start(trackInset, height() / 2.0);
    const int length = width() - 2 * trackInset;
    const QPointF knob
        = start + QPointF(QStyle::sliderPositionFromValue(minimum(), maximum(), value(), length), 0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().mid(), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(start, start + QPointF(length, 0));
    painter.setPen(QPen(palette().link(), 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(start, knob);
    painter.setPen(hasFocus() ? QPen(palette().text(), 2) : QPen(Qt::NoPen));
    painter.setBrush(palette().link());
    painter.drawEllipse(knob, 8, 8);
}

void SeekBar::mousePressEvent(QMouseEvent* event)
{
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void SeekBar::mouseMoveEvent(QMouseEvent* event)
{
    if (isSliderDown())
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - trackInset,
                                                 width() - 2 * trackInset));
}

void SeekBar::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    setSliderDown(false);
}

} // namespace quarters
