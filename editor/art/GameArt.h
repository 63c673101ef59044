// How the games look. The editor cannot see the app's themes, so the app hands it this interface.
#pragma once

#include "gamecore/game/CellLook.h"
#include "gamecore/match/Match.h"

#include <QWidget>

namespace quarters {

class RulesDocument;

/// Shows a match as the player sees it.
class MatchView : public QWidget {
public:
    virtual void display(const Match& match) = 0;
    /// Where a point of the frame is shown, in this widget's coordinates.
    virtual QPointF placeOf(Point point) const = 0;
};

/// The editor asks anew each time that it paints, so its pictures follow the theme.
class GameArt {
public:
    virtual ~GameArt() = default;

    virtual QColor color(Color role) const = 0;
    /// A square of that many pixels, in Format_ARGB32_Premultiplied.
    virtual QImage cell(const CellLook& look, int pixels) const = 0;
    /// Likewise, for a thing that a designer has invented.
    virtual QImage thing(const ThingLook& look, int pixels) const = 0;
    /// Likewise, for the level's kind of that name, which may be one of the game's own. The image is null if
    /// there is no such kind.
    QImage kind(const RulesDocument& level, const std::string& name, int pixels) const;
    /// Paints the level's scenery over the whole device, or else that colour, and on it the panel. The panel
    /// is in the device's own pixels.
    virtual void paintGround(QPainter& painter, const Panel& panel, const QColor& surround) const = 0;
    /// Paints the frame's tiles and figures, without its panels and texts, so that the frame fills that area.
    virtual void paintFrame(QPainter& painter, const Frame& frame, const QRectF& area) const = 0;
    /// A small picture of the match as it stands. The size is in the screen's own pixels.
    virtual QImage still(const Match& match, QSize size, double pixelRatio) const = 0;
    virtual MatchView* createView() const = 0;
};

} // namespace quarters
