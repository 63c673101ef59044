// Paints what a thing's picture cannot tell: its links, where it is heading, and how far it reaches.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/painter/DrawingEditor.h"
#include "editor/painter/GridView.h"
#include "editor/painter/Links.h"

#include <QPainter>

namespace quarters {

/// An object of this class is made for one paint event.
class ThingMarks {
public:
    ThingMarks(QPainter& painter, const GridView& view, const DrawingEditor& editor, const GameArt& art);

    /// A turret aims at the player, who starts at that point of the view.
    void paint(const std::vector<Link>& links, std::optional<QPointF> player);

private:
    void paintHeading(const QRectF& area, const logic::Kind& kind);
    void paintPull(const QRectF& area, const logic::Kind& kind);
    void paintLineOfFire(const QRectF& area, QPointF player);
    void paintLink(const Link& link);
    /// Its tip is at the end of the line.
    void paintArrowhead(const QLineF& line, double length, const QColor& color);

    QPainter& m_painter;
    const GridView& m_view;
    const DrawingEditor& m_editor;
    const GameArt& m_art;
};

} // namespace quarters
