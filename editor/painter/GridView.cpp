#include "editor/painter/GridView.h"

#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

constexpr int arenaMargin = 12;
constexpr double largestCell = 96;

} // namespace

GridView::GridView()
{
    setFrameShape(QFrame::NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
}

void GridView::setArenaSize(QSize size)
{
    if (std::exchange(m_arenaSize, size) != size)
        layOutCells();
}

Cell GridView::cellAt(QPointF position) const
{
    const QPointF cells = (position - arenaArea().topLeft()) / m_cellSize;
    return {static_cast<int>(std::floor(cells.x())), static_cast<int>(std::floor(cells.y()))};
}

QRectF GridView::areaOf(const QRect& cells) const
{
    return {arenaArea().topLeft() + QPointF(cells.topLeft()) * m_cellSize, QSizeF(cells.size()) * m_cellSize};
}

QRect GridView::cellsIn(const QRect& area) const
{
    const Cell first = cellAt(area.topLeft());
    const Cell last = cellAt(area.bottomRight() + QPoint(1, 1));
    return QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) & QRect({}, m_arenaSize);
}

void GridView::zoomBy(double factor, QPointF around)
{
    const QPointF cells = (around - arenaArea().topLeft()) / m_cellSize;
    m_zoom = std::clamp(m_zoom * factor, 1.0, std::max(1.0, largestCell / fittingCellSize()));
    layOutCells();
    scrollBy((arenaArea().topLeft() + cells * m_cellSize - around).toPoint());
}

void GridView::scrollBy(QPoint distance)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + distance.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + distance.y());
}

void GridView::scrollToShow(Cell cell)
{
    const QRect wanted
        = areaOf(cell).toAlignedRect() + QMargins(arenaMargin, arenaMargin, arenaMargin, arenaMargin);
    const QRect seen = viewport()->rect();
    scrollBy({std::min(0, wanted.left()) + std::max(0, wanted.right() - seen.right()),
              std::min(0, wanted.top()) + std::max(0, wanted.bottom() - seen.bottom())});
}

void GridView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    else
        QAbstractScrollArea::wheelEvent(event);
}

double GridView::fittingCellSize() const
{
    const QSizeF room = maximumViewportSize() - 2 * QSize(arenaMargin, arenaMargin);
    return std::clamp(std::min(room.width() / arenaSize().width(), room.height() / arenaSize().height()), 1.0,
                      largestCell);
}

void GridView::layOutCells()
{
    m_cellSize = std::floor(fittingCellSize() * m_zoom * devicePixelRatio()) / devicePixelRatio();
    const QSize content = arenaSize() * m_cellSize + 2 * QSize(arenaMargin, arenaMargin);
    const auto span = [this](QScrollBar* bar, int length, int seen) {
        bar->setRange(0, std::max(0, length - seen));
        bar->setPageStep(seen);
        bar->setSingleStep(std::max(16, static_cast<int>(m_cellSize)));
    };
    const QSize most = maximumViewportSize();
    const QSize seen = content.boundedTo(most) == content ? most : viewport()->size();
    span(horizontalScrollBar(), content.width(), seen.width());
    span(verticalScrollBar(), content.height(), seen.height());
    viewport()->update();
}

QRectF GridView::arenaArea() const
{
    const QSizeF size = QSizeF(arenaSize()) * m_cellSize;
    const auto start = [](const QScrollBar* bar, double length, int seen) {
        return bar->maximum() > 0 ? arenaMargin - bar->value() : std::floor((seen - length) / 2);
    };
    return {QPointF(start(horizontalScrollBar(), size.width(), viewport()->width()),
                    start(verticalScrollBar(), size.height(), viewport()->height())),
            size};
}

} // namespace quarters
