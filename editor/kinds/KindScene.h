// A small scene that shows what a kind does: it moves, fires, pulls and runs out at its own pace. It is a
// sketch, because a real match of some games would be too small to see on a card.
#pragma once

#include "gamecore/logic/Program.h"

#include <QPointF>
#include <QSizeF>

namespace quarters {

/// One moment of it. All lengths count cells, and a place is that of a middle.
struct KindScene {
    QSizeF board;
    std::optional<QPointF> thing; ///< There is none once it has run out.
    std::optional<QPointF> player;
    std::vector<QPointF> shots;
    std::vector<QPointF> track;
    std::vector<double> pullRings; ///< The radii of circles that close in on the thing, or spread from it.

    /// The board has that ratio of width to height.
    static KindScene of(const logic::Kind& kind, double aspect, double seconds);
    static bool isLively(const logic::Kind& kind);
};

} // namespace quarters
