// Bakes each thing that a frame shows into a picture at device resolution, once. Drawing is then a
// plain copy, which for glowing lines is over a hundred times quicker than stroking them live.
#pragma once

#include "app/ui/look/Look.h"
#include "app/ui/render/Projection.h"
#include "app/ui/render/Scenery.h"
#include "gamecore/game/Frame.h"

#include <QCache>
#include <QImage>

namespace quarters {

/// A picture at a place, in device pixels.
struct Stamp {
    Stamp(const QImage& picture, QPoint topLeft, std::uint8_t alpha = opaque)
        : image(picture)
        , rect(topLeft, picture.size())
        , opacity(alpha)
    {
    }

    QImage image;
    QRect rect;
    std::uint8_t opacity;

    friend bool operator==(const Stamp& a, const Stamp& b)
    {
        return a.rect == b.rect && a.opacity == b.opacity && a.image.cacheKey() == b.image.cacheKey();
    }
};

class Art {
public:
    explicit Art(const Look& look);

    const Look& look() const { return m_look; }
    /// The look's theme, in the scenery's colours.
    const Theme& theme() const { return m_theme; }
    /// Null if none is set, or the theme allows none.
    const Scenery* scenery() const { return m_look.theme().showsSceneries ? m_scenery : nullptr; }
    /// Returns whether that is a change. It takes effect at the next startAfresh().
    bool setScenery(std::string_view key);
    /// It counts from the next startAfresh().
    void setPlayerColors(const PlayerColors& colors) { m_playerColors = colors; }
    const PlayerColors& playerColors() const { return m_playerColors; }
    /// Call when the look or the projection changes, with the size of the whole picture.
    void startAfresh(QSize canvas);

    Stamp tile(const Tile& tile, const QRect& area);
    /// In a scenery, the look of a wall depends on its cell.
    Stamp boardTile(Tile tile, Cell cell, const QRect& area);
    Stamp thing(const ThingLook& thing, ThingFigure::State state, const QRect& area);
    Stamp hitsBar(int left, int hits, const QRect& area);
    Stamp sprite(const Sprite& sprite, const Projection& projection);
    Stamp outline(const Outline& outline, const Projection& projection, bool glows = true);
    /// Gives one bold line that is as tall as the area, or smaller if it would be too wide. A backing keeps
    /// it readable over tiles.
    Stamp text(const QString& words, const QRect& area, Color color, Label::Align align, bool backed = false);

private:
    const Look& m_look;
    PlayerColors m_playerColors = partyColors;
    const Scenery* m_scenery = nullptr;
    Theme m_theme;
    QCache<quint64, QImage> m_figures;
    /// Holds texts and sprites. It is small, because a score or a damaged shield is seldom shown again.
    QCache<quint64, QImage> m_shortLived;
};

} // namespace quarters
