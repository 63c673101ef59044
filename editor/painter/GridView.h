// A scrolling view of an arena of cells, at any zoom.
#pragma once

#include "gamecore/base/Cell.h"

#include <QAbstractScrollArea>

namespace quarters {

class GridView : public QAbstractScrollArea {
public:
    GridView();

    void setArenaSize(QSize size);
    QSize arenaSize() const { return m_arenaSize; }
    /// It is a whole number of device pixels, so that all cells look alike.
    double cellSize() const { return m_cellSize; }

    /// Positions and areas are in the viewport's coordinates. Cells may lie outside the arena.
    Cell cellAt(QPointF position) const;
    QRectF areaOf(Cell cell) const { return areaOf(QRect(cell.x, cell.y, 1, 1)); }
    QRectF areaOf(const QRect& cells) const;
    QRectF arenaArea() const;
    /// The arena's cells that can be seen.
    QRect visibleCells() const { return cellsIn(viewport()->rect()); }
    QRect cellsIn(const QRect& area) const;

    /// Keeps the point of the viewport where it is. Zooming out ends with the whole arena in view.
    void zoomBy(double factor, QPointF around);
    void scrollBy(QPoint distance);
    void scrollToShow(Cell cell);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { layOutCells(); }
    void wheelEvent(QWheelEvent* event) override;

private:
    double fittingCellSize() const;
    void layOutCells();

    QSize m_arenaSize{1, 1};
    double m_zoom = 1;
    double m_cellSize = 1;
};

} // namespace quarters
