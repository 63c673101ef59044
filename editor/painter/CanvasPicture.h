// Paints what the canvas shows: the level in the game's art, and over it the marks of the editor.
#pragma once

#include "editor/art/Trace.h"
#include "editor/painter/DrawingEditor.h"
#include "editor/painter/GridView.h"

#include <QPainter>

namespace quarters {

/// What the game itself shows on the arena.
struct GameMarks {
    std::vector<Color> seats;
    std::vector<std::pair<Cell, Tile>> figures; ///< These are the players at the start.
    std::shared_ptr<const Trace> trace;         ///< This is the path of the last test play.
    bool isTraceStale = false;                  ///< The drawing has changed since that play.
};

/// An object of this class is made for one paint event.
class CanvasPicture {
public:
    CanvasPicture(const GridView& view, const DrawingEditor& editor, const GameArt& art);

    void paint(const GameMarks& marks, std::optional<Cell> cursor);

private:
    void paintGround();
    void paintCells(const CellGrid& cells, Cell at);
    void paintTile(const Tile& tile, const QRectF& area);
    void paintPortals();
    void paintStarts(const std::vector<Color>& seats);
    void paintTrace(const Trace& trace, bool isStale);
    void paintAxes();
    void paintProblems(const Problems& problems, const QColor& color);
    void paintSelection();
    void paintCursor(Cell cursor);

    const GridView& m_view;
    const DrawingEditor& m_editor;
    const ToolContext& m_context = m_editor.context();
    const GameArt& m_art;
    const QPalette& m_palette = m_view.palette();
    QPainter m_painter{m_view.viewport()};
};

} // namespace quarters
