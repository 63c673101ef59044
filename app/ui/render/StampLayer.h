// A layer of baked pictures. It holds no game state, only what it was last told to show.
#pragma once

#include "app/ui/render/Art.h"
#include "app/ui/render/DirtyRegion.h"

#include <vector>

namespace quarters {

class StampLayer {
public:
    /// Stamps are clipped to this area.
    void setArea(const QRect& area) { m_area = area; }
    /// Replaces the stamps, and adds the areas that changed to `damage`.
    void setStamps(std::vector<Stamp> stamps, DirtyRegion& damage);
    const std::vector<Stamp>& stamps() const { return m_stamps; }
    std::size_t count() const { return m_stamps.size(); }
    void paint(QPainter& painter, const QRect& patch) const;

    /// Calls visit(stamp, its index, the clip) for each that shows in the patch, from the bottom up.
    void forEachIn(const QRect& patch, auto visit) const
    {
        const QRect exposed = patch & m_area;
        for (std::size_t index = 0; index < m_stamps.size() && !exposed.isEmpty(); ++index) {
            // Most stamps miss most patches, and QRect's own tests are calls into the library.
            if (const QRect& rect = m_stamps[index].rect; rect.top() <= exposed.bottom()
                && rect.bottom() >= exposed.top() && rect.left() <= exposed.right()
                && rect.right() >= exposed.left())
                visit(m_stamps[index], index, exposed);
        }
    }

private:
    QRect m_area;
    std::vector<Stamp> m_stamps;
};

/// Draws the part of the stamp that lies within `clip`.
void drawStamp(QPainter& painter, const Stamp& stamp, const QRect& clip);

} // namespace quarters
