// A place that a level is drawn as: its colours, its backdrop, its ground and its walls. Its colours are
// mixed with the theme's, and it stays faint, so that whatever matters in play stands out as it does without.
#pragma once

#include "app/ui/look/Theme.h"

#include <QPainter>

#include <string_view>

namespace quarters {

class Landscape;
class Random;
class Sketch;

struct Scenery {
    std::string_view key;
    QRgb sky;
    QRgb land;
    QRgb lights; ///< Of the sun, windows, crystals and the like.
    QRgb wall;
    void (*backdrop)(Landscape& view);
    /// Each of these two adds details to one cell.
    void (*groundPattern)(Sketch& cell, Random& random);
    void (*wallPattern)(Sketch& cell, Random& random);

    /// How many different wall cells there are.
    static constexpr int wallVarieties = 6;

    /// Null for an empty key or one that is not known.
    static const Scenery* find(std::string_view key);

    /// The theme with this place's field, grid lines and walls.
    Theme tinted(Theme theme) const;
    /// Paints over the base colour. A backdrop that is played on is fainter than one that lies around.
    void paintBackdrop(QPainter& painter, const QRect& area, const QColor& base, bool isPlayedOn) const;
    void paintGround(QPainter& painter, const QRect& cell, QPoint place, const Theme& theme) const;
    void addWallPattern(QImage& wallCell, int variety, const Theme& theme) const;
};

} // namespace quarters
