// Paints the layers of a drawing in the game's own art.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/painter/DrawingEditor.h"
#include "editor/painter/GridView.h"

#include <QPainter>

namespace quarters {

/// An object of this class is made for one paint event.
class LayersPicture {
public:
    /// Only the exposed cells need be painted.
    LayersPicture(QPainter& painter, const GridView& view, const QRect& exposed, const DrawingEditor& editor,
                  const GameArt& art);

    /// The editor's drawing, each layer as strongly as it is shown.
    void paintLevel();
    /// What a click would place, with its top left at that cell.
    void paintPreview(const Clip& clip, Cell at);

private:
    void paintGround(const CellGrid& ground, Cell at);
    void paintThing(const CellGrid& layer, const PlacedSymbol& thing, Cell at);
    void paintCentered(const QImage& picture, Cell cell, int size);
    const QImage& pictureOfBuiltIn(const CellLook& look);
    const QImage& pictureOfInvented(char symbol);

    QPainter& m_painter;
    const GridView& m_view;
    const DrawingEditor& m_editor;
    const Layering& m_layering = m_editor.context().layering;
    const GameArt& m_art;
    const double m_ratio = m_view.devicePixelRatio();
    const int m_cellPixels = qRound(m_view.cellSize() * m_ratio);
    const QRect m_exposed;
    const QPoint m_origin = (m_view.arenaArea().topLeft() * m_ratio).toPoint(); ///< In device pixels.
    /// Where touch means nothing, every thing fills its cell as the game's first kind does, and lies on one.
    std::optional<CellLook> m_underlay;
    std::vector<std::pair<CellLook, QImage>> m_builtInPictures;
    std::map<char, QImage> m_inventedPictures;
};

} // namespace quarters
