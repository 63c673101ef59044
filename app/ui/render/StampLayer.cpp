#include "app/ui/render/StampLayer.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace quarters {

void StampLayer::setStamps(std::vector<Stamp> stamps, DirtyRegion& damage)
{
    // Equal stamps at both ends are skipped, so that adding or removing one does not mark the rest as
    // changed.
    const auto [oldFirst, newFirst] = std::ranges::mismatch(m_stamps, stamps);
    auto oldLast = m_stamps.end();
    auto newLast = stamps.end();
    while (oldLast != oldFirst && newLast != newFirst && *(oldLast - 1) == *(newLast - 1)) {
        --oldLast;
        --newLast;
    }
    const std::span before(oldFirst, oldLast);
    const std::span after(newFirst, newLast);
    for (std::size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
        if (i < before.size() && i < after.size() && before[i] == after[i])
            continue;
        if (i < before.size())
            damage.add(before[i].rect & m_area);
        if (i < after.size())
            damage.add(after[i].rect & m_area);
    }
    m_stamps = std::move(stamps);
}

void StampLayer::paint(QPainter& painter, const QRect& patch) const
{
    forEachIn(patch, [&](const Stamp& stamp, std::size_t /*index*/, const QRect& clip) {
        drawStamp(painter, stamp, clip);
    });
}

void drawStamp(QPainter& painter, const Stamp& stamp, const QRect& clip)
{
    const QRect part = stamp.rect & clip;
    if (part.isEmpty())
        return;
    painter.setOpacity(static_cast<double>(stamp.opacity) / opaque);
    painter.drawImage(part.topLeft(), stamp.image, part.translated(-stamp.rect.topLeft()));
}

} // namespace quarters
