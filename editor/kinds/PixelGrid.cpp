#include "editor/kinds/PixelGrid.h"

#include "editor/shared/widgets/Zoom.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace quarters {

PixelGrid::PixelGrid(CellGrid pixels, const QColor& ink)
    : m_pixels(std::move(pixels))
    , m_ink(ink)
    , m_cursor{m_pixels.width() / 2, m_pixels.height() / 2}
{
    setObjectName("pixels");
    setAccessibleName(tr("Pixels"));
    setFocusPolicy(Qt::StrongFocus);
    setFixedSize(zoomed(20) * QSize(m_pixels.width(), m_pixels.height()));
    showChange();
}

void PixelGrid::clear()
{
    m_earlier.push_back(m_pixels);
    m_pixels = CellGrid(m_pixels.width(), m_pixels.height());
    showChange();
}

void PixelGrid::undo()
{
    if (m_earlier.empty())
        return;
    m_pixels = m_earlier.back();
    m_earlier.pop_back();
    showChange();
}

void PixelGrid::paintEvent(QPaintEvent* /*event*/)
{
    const int side = width() / m_pixels.width();
    const auto squareOf = [side](Cell cell) { return QRect(cell.x * side, cell.y * side, side, side); };
    QPainter painter(this);
    painter.fillRect(rect(), palette().mid());
    for (Cell cell; cell.y < m_pixels.height(); ++cell.y) {
        for (cell.x = 0; cell.x < m_pixels.width(); ++cell.x) {
            painter.fillRect(squareOf(cell).adjusted(1, 1, 0, 0),
                             m_pixels.isFilled(cell) ? m_ink : palette().base().color());
        }
    }
    if (hasFocus()) {
        painter.setPen(QPen(palette().text(), 2));
        painter.drawRect(squareOf(m_cursor).adjusted(1, 1, 0, 0));
        painter.setPen(palette().base().color());
        painter.drawRect(squareOf(m_cursor).adjusted(2, 2, -2, -2));
    }
}

void PixelGrid::mousePressEvent(QMouseEvent* event)
{
    m_cursor = cellAt(event->position());
    beginStroke(event->button() == Qt::LeftButton);
}

void PixelGrid::mouseMoveEvent(QMouseEvent* event)
{
    // A quick drag skips cells, so the cursor walks to the pointer.
    for (const Cell goal = cellAt(event->position()); m_cursor != goal;) {
        m_cursor
            = m_cursor + Cell{std::clamp(goal.x - m_cursor.x, -1, 1), std::clamp(goal.y - m_cursor.y, -1, 1)};
        drawAtCursor();
    }
}

void PixelGrid::keyPressEvent(QKeyEvent* event)
{
    static const std::map<int, Cell> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (const auto step = steps.find(event->key()); step != steps.end()) {
        if (m_pixels.contains(m_cursor + step->second))
            m_cursor = m_cursor + step->second;
        event->modifiers().testFlag(Qt::ShiftModifier) ? beginStroke(m_lights) : showChange();
    } else if (event->key() == Qt::Key_Space) {
        beginStroke(!m_pixels.isFilled(m_cursor));
    } else if (event->key() == Qt::Key_Delete) {
        beginStroke(false);
    } else {
        QWidget::keyPressEvent(event);
    }
}

Cell PixelGrid::cellAt(QPointF point) const
{
    const auto along = [](double place, int length, int cells) {
        return std::clamp(static_cast<int>(place) * cells / length, 0, cells - 1);
    };
    return {along(point.x(), width(), m_pixels.width()), along(point.y(), height(), m_pixels.height())};
}

void PixelGrid::beginStroke(bool lights)
{
    m_earlier.push_back(m_pixels);
    m_lights = lights;
    drawAtCursor();
}

void PixelGrid::drawAtCursor()
{
    m_pixels.setFilled(m_cursor, m_lights);
    if (m_isMirrored)
        m_pixels.setFilled({m_pixels.width() - 1 - m_cursor.x, m_cursor.y}, m_lights);
    showChange();
}

void PixelGrid::showChange()
{
    const QString place
        = m_pixels.isFilled(m_cursor) ? tr("Row %1, column %2: lit") : tr("Row %1, column %2: dark");
    setAccessibleDescription(place.arg(m_cursor.y + 1).arg(m_cursor.x + 1));
    update();
    emit changed();
}

} // namespace quarters
