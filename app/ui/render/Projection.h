// Maps a frame's units to device pixels. Every edge lands on a whole pixel, so the picture is sharp
// at any size without giving up room to a whole-number scale.
#pragma once

#include "gamecore/game/Geometry.h"

#include <QRect>

namespace quarters {

struct Projection {
    QPoint origin;
    double scale = 1;
    double pixelRatio = 1; ///< The number of device pixels in one of the window's pixels.

    /// Puts that part of a frame in the middle of the room, as large as the mode allows.
    void fit(const Rect& part, const QRect& room, Qt::AspectRatioMode mode = Qt::KeepAspectRatio)
    {
        const QSizeF fitted = QSizeF(part.width, part.height).scaled(room.size().expandedTo({1, 1}), mode);
        const QSize spare = room.size() - fitted.toSize();
        scale = fitted.width() / part.width;
        origin = room.topLeft() + QPoint(spare.width(), spare.height()) / 2 - QPoint(part.x, part.y) * scale;
    }

    QPoint map(Point point) const
    {
        return origin + QPoint(qRound(point.x * scale), qRound(point.y * scale));
    }

    QRect map(const Rect& rect) const
    {
        return {map(Point{rect.x, rect.y}),
                map(Point{rect.x + rect.width, rect.y + rect.height}) - QPoint(1, 1)};
    }

    /// Converts a length to device pixels, so that it looks the same on any screen.
    int pixels(double windowPixels) const { return qRound(windowPixels * pixelRatio); }

    friend bool operator==(const Projection&, const Projection&) = default;
};

} // namespace quarters
