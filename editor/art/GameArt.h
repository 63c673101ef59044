// How the games look. The editor is handed this, since it has only the QPalette itself.
#pragma once

#include "gamecore/game/CellLook.h"
#include "gamecore/match/Match.h"

#include <QWidget>

namespace quarters {

/// Shows a match as the player sees it.
class MatchView : public QWidget {
public:
    virtual void display(const Match& match) = 0;
    /// Where a point of the frame is shown, in this widget's coordinates.
    virtual QPointF placeOf(Point point) const = 0;
};

/// Asked at each painting, so it follows the theme.
class GameArt {
public:
    virtual ~GameArt() = default;

    virtual QColor color(Color role) const = 0;
    /// A square of that many pixels, in Format_ARGB32_Premultiplied.
    virtual QImage cell(const CellLook& look, int pixels) const = 0;
    virtual MatchView* createView() const = 0;
};

} // namespace quarters
