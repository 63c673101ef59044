// Paints what the canvas shows: the level in the game's art, and over it the marks of the editor.
#pragma once

#include "editor/painter/GameMarks.h"
#include "editor/painter/GridView.h"
#include "editor/painter/Links.h"

#include <QPainter>

namespace quarters {

/// An object of this class is made for one paint event.
class CanvasPicture {
public:
    /// Only the exposed area of the viewport need be painted.
    CanvasPicture(const GridView& view, const QRect& exposed, const DrawingEditor& editor,
                  const GameArt& art);

    void paint(const GameMarks& marks, const std::vector<Link>& links, std::optional<Cell> cursor);
    /// Paints a moment of play in place of the level, with a ring round each of those cells.
    void paintMoment(const PlacedFrame& moment, const std::vector<Moment::Mark>& marks);

private:
    void paintBoardsOfSeats(const Frame& frame, const std::vector<Moment::Mark>& marks);
    void paintRing(const QRectF& cell);
    void paintGround(const Frame& frame);
    QPointF placeOf(Point point, const Rect& firstCell) const;
    void paintFrame(const PlacedFrame& placed);
    void paintTile(const Tile& tile, const QRectF& area);
    void paintPortals();
    void paintStarts(const Frame& frame);
    void paintTrace(const Trace& trace, bool isStale);
    void paintAxes();
    void paintProblems(const Problems& problems, const QColor& color);
    void paintSelection();
    void paintCursor(Cell cursor);

    const GridView& m_view;
    const QRect m_exposedCells;
    const DrawingEditor& m_editor;
    const ToolContext& m_context = m_editor.context();
    const GameArt& m_art;
    const QPalette& m_palette = m_view.palette();
    QPainter m_painter{m_view.viewport()};
};

} // namespace quarters
