#include "app/ui/render/ClearSpot.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace quarters {

namespace {

/// Which parts of a widget are taken, in coarse squares, so that a full board is as quick as an empty one.
class Occupancy {
public:
    explicit Occupancy(const QRect& bounds)
        : m_bounds(bounds)
        , m_columns(bounds.width() / grain + 1)
        , m_taken(m_columns * (bounds.height() / grain + 1))
    {
    }

    void take(const QRect& area)
    {
        const QRect part = area & m_bounds;
        if (part.isEmpty())
            return;
        for (int y = part.top() / grain; y <= part.bottom() / grain; ++y) {
            for (int x = part.left() / grain; x <= part.right() / grain; ++x)
                m_taken[y * m_columns + x] = true;
        }
    }

    std::optional<QRect> freeSquareNear(QPoint center, int side) const
    {
        std::optional<QRect> best;
        const auto distance = [center](const QRect& square) {
            return QPoint::dotProduct(square.center() - center, square.center() - center);
        };
        for (int y = grain; y + side <= m_bounds.height(); y += grain) {
            for (int x = grain; x + side <= m_bounds.width(); x += grain) {
                const QRect square(x, y, side, side);
                if ((!best || distance(square) < distance(*best)) && isFree(square))
                    best = square;
            }
        }
        return best;
    }

private:
    static constexpr int grain = 6;

    bool isFree(const QRect& area) const
    {
        for (int y = area.top() / grain; y <= area.bottom() / grain; ++y) {
            for (int x = area.left() / grain; x <= area.right() / grain; ++x) {
                if (m_taken[y * m_columns + x])
                    return false;
            }
        }
        return true;
    }

    QRect m_bounds;
    int m_columns;
    std::vector<bool> m_taken;
};

std::vector<Rect> outlookOf(const SeatView& seat, const Frame& frame)
{
    if (!seat.outlook.isEmpty())
        return {seat.outlook};
    // A player who has not appeared yet will most likely appear in the middle.
    const Point focus = seat.focus.value_or(Point{frame.width / 2, frame.height / 2});
    const int reach = std::max(std::min(frame.width, frame.height) / 4, 3 * frame.board.cellSize());
    const int lane = reach / 3;
    std::vector<Rect> areas{{0, focus.y - lane, frame.width, 2 * lane},
                            {focus.x - lane, 0, 2 * lane, frame.height}};
    // What lies just ahead may be across an edge.
    for (const int x : {focus.x - frame.width, focus.x, focus.x + frame.width}) {
        for (const int y : {focus.y - frame.height, focus.y, focus.y + frame.height})
            areas.push_back({x - reach, y - reach, 2 * reach, 2 * reach});
    }
    return areas;
}

Occupancy occupancyOf(const Playfield& playfield)
{
    const Frame& frame = playfield.frame();
    const QRectF whole = playfield.placeOf({0, 0, frame.width, frame.height});
    Occupancy occupancy(playfield.rect());
    const auto take
        = [&](const Rect& area) { occupancy.take((playfield.placeOf(area) & whole).toAlignedRect()); };

    for (const SeatView& seat : frame.seats)
        std::ranges::for_each(outlookOf(seat, frame), take);
    for (int y = 0; y < frame.board.rows(); ++y) {
        for (int x = 0; x < frame.board.columns(); ++x) {
            if (frame.board.at({x, y}).shape != TileShape::Empty)
                take(frame.board.areaOf({x, y}));
        }
    }
    take(frame.readoutArea);
    // Panels after the first are boxes, such as that for the next piece.
    for (std::size_t panel = 1; panel < frame.panels.size(); ++panel)
        take(frame.panels[panel].area);
    for (const QRect& place : playfield.placesOfFigures())
        occupancy.take(place);
    for (const QRect& place : playfield.placesOfWords())
        occupancy.take(place);
    return occupancy;
}

} // namespace

QRect clearSpotNear(const QRect& wanted, const Playfield& playfield)
{
    constexpr int leastSide = 40; // This still fits in the row of readouts.
    const Occupancy occupancy = occupancyOf(playfield);
    for (const int side : {wanted.width(), (wanted.width() + leastSide) / 2, leastSide}) {
        if (const std::optional<QRect> square = occupancy.freeSquareNear(wanted.center(), side))
            return *square;
    }
    return {0, 0, leastSide, leastSide};
}

} // namespace quarters
