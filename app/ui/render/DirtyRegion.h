// The parts of the playfield that must be painted again, in device pixels. QGraphicsItem::update()
// would merge them, and repaint everything between the two ends of a long body.
#pragma once

#include <QRect>

#include <functional>
#include <numeric>
#include <vector>

namespace quarters {

class DirtyRegion {
public:
    void add(const QRect& rect)
    {
        if (m_everything || rect.isEmpty())
            return;
        if (!m_rects.empty() && (m_isMerged || m_rects.back().adjusted(-1, -1, 1, 1).intersects(rect)))
            m_rects.back() |= rect;
        else
            m_rects.push_back(rect);
        // With more rectangles than this, working out the region costs more than painting their bounds.
        constexpr std::size_t mostRects = 64;
        if (m_rects.size() > mostRects) {
            m_rects = {std::accumulate(m_rects.begin(), m_rects.end(), QRect(), std::bit_or())};
            m_isMerged = true;
        }
    }

    void addEverything() { m_everything = true; }
    bool coversEverything() const { return m_everything; }
    const std::vector<QRect>& rects() const { return m_rects; }

private:
    std::vector<QRect> m_rects;
    bool m_isMerged = false;
    bool m_everything = false;
};

} // namespace quarters
