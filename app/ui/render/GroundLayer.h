// The bottom layer: the window's colour or a scenery's backdrop, the panels and the board's tiles, kept as
// one picture in which only the cells that changed are painted again.
#pragma once

#include "app/ui/render/Art.h"
#include "app/ui/render/DirtyRegion.h"

namespace quarters {

class GroundLayer {
public:
    /// How far a panel's rim reaches beyond its area, in the window's pixels.
    static constexpr int rimWidth = 4;

    explicit GroundLayer(Art& art) : m_art(art) {}

    /// This takes effect at the next paintAfresh().
    void setShowsTiles(bool shows) { m_showsTiles = shows; }
    void paintAfresh(const Frame& frame, const Projection& projection, QSize size, const QColor& surround);
    void paintChanges(const Frame& frame, const Projection& projection, DirtyRegion& damage);
    void paint(QPainter& painter, const QRect& patch) const;

private:
    void paintPanels(QPainter& painter, const Frame& frame, const Projection& projection) const;
    void paintPanel(QPainter& painter, const Panel& panel, const Projection& projection) const;
    void paintBareCell(QPainter& painter, const Frame& frame, const QRect& area,
                       const Projection& projection) const;
    void paintCell(QPainter& painter, const Frame& frame, Cell cell, const Projection& projection);

    Art& m_art;
    QImage m_picture;
    QImage m_withoutTiles; ///< Kept only in a scenery, where an emptied cell is copied from it.
    QColor m_surround;
    int m_gridLineWidth = 0;
    bool m_showsTiles = true;
};

} // namespace quarters
