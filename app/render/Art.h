// Bakes each thing that a frame shows into a picture at device resolution, once. Drawing is then a
// plain copy, which for glowing lines is over a hundred times quicker than stroking them live.
#pragma once

#include "app/look/Look.h"
#include "app/render/Projection.h"
#include "gamecore/game/Frame.h"

#include <QCache>
#include <QImage>

namespace quarters {

/// A picture at a place, in device pixels.
struct Stamp {
    QImage image;
    QPoint topLeft;
    std::uint8_t opacity = opaque;

    QRect rect() const { return {topLeft, image.size()}; }

    friend bool operator==(const Stamp& a, const Stamp& b)
    {
        return a.image.cacheKey() == b.image.cacheKey() && a.topLeft == b.topLeft && a.opacity == b.opacity;
    }
};

class Art {
public:
    explicit Art(const Look& look);

    const Look& look() const { return m_look; }
    /// Call when the look or the projection changes.
    void forget();

    Stamp tile(const Tile& tile, const QRect& area);
    Stamp sprite(const Sprite& sprite, const Projection& projection);
    Stamp outline(const Outline& outline, const Projection& projection);
    /// One bold line, as tall as the area, and smaller where it would not fit the width. A backing
    /// keeps it readable over tiles.
    Stamp text(const QString& words, const QRect& area, Color color, Label::Align align, bool backed = false);

private:
    const Look& m_look;
    QCache<quint64, QImage> m_figures;
    QCache<quint64, QImage> m_texts; ///< Small, since a score seldom comes round again.
};

} // namespace quarters
