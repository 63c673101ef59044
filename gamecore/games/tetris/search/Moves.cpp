#include "gamecore/games/tetris/search/Moves.h"

#include <algorithm>
#include <utility>

namespace quarters::tetris::search {

namespace {

Column raised(Column heights, int by)
{
    return by >= 0 ? heights << by : heights >> -by;
}

/// The heights at which the block fits with its left edge in that column.
Column roomFor(const Block& block, const Field& field, int x)
{
    constexpr Column usableHeights = (Column{1} << (maxHeight + 2)) - 1;
    Column blocked = 0;
    for (const Cell cell : block.cells)
        blocked |= field.columns[x + cell.x] >> cell.y;
    return ~blocked & usableHeights;
}

class Flood {
public:
    Flood(const Geometry& geometry, const Field& field, int shape)
        : m_geometry(geometry)
        , m_field(field)
        , m_figure(geometry.figures[shape])
        , m_shape(shape)
    {
        for (int turns = 0; turns < 4; ++turns) {
            const Block& block = m_figure.turned[turns];
            for (int x = 0; x + block.width <= geometry.width; ++x)
                m_room[slotOf(turns, x)] = turns < m_figure.distinctTurns
                    ? roomFor(block, field, x)
                    : m_room[slotOf(turns % m_figure.distinctTurns, x)];
        }
    }

    void run()
    {
        Column stack = 0;
        for (int x = 0; x < m_geometry.width; ++x)
            stack |= m_field.columns[x];
        if (heightOf(stack) > m_geometry.height - 3)
            enter();
        else if (!reachOpenPlaces())
            return;
        while (m_toVisit != 0) {
            const int slot = std::countr_zero(m_toVisit);
            m_toVisit &= m_toVisit - 1;
            spread(slot / maxWidth, slot % maxWidth, std::exchange(m_fresh[slot], 0));
        }
    }

    void addLandings(std::vector<Move>& moves) const
    {
        for (int turns = 0; turns < m_figure.distinctTurns; ++turns) {
            for (int x = 0; x + m_figure.turned[turns].width <= m_geometry.width; ++x) {
                Column reached = 0;
                for (int twin = turns; twin < 4; twin += m_figure.distinctTurns)
                    reached |= m_reached[slotOf(twin, x)];
                for (Column resting = reached & ~(m_room[slotOf(turns, x)] << 1U); resting != 0;
                     resting &= resting - 1) {
                    const int y = std::countr_zero(resting);
                    moves.push_back(Move::of(m_shape, turns, {x, y},
                                             m_shape == shapeT ? spinAt(turns, x, y) : Move::Plain));
                }
            }
        }
    }

private:
    using Places = std::array<Column, std::size_t{4} * maxWidth>;

    static int slotOf(int turns, int x) { return turns * maxWidth + x; }

    /// A piece enters above the well, and falls one row at once if there is room.
    void enter()
    {
        const Column above = Column{1} << m_figure.entrance.y & m_room[m_figure.entrance.x];
        const Column inside = above >> 1U & m_room[m_figure.entrance.x];
        reach(0, m_figure.entrance.x, inside != 0 ? inside : above);
    }

    /// Over a low stack, every place with nothing above it can be reached. Returns false if there is no more
    /// to find.
    bool reachOpenPlaces()
    {
        bool hasMore = m_shape == shapeT;
        for (int turns = 0; turns < 4; ++turns) {
            for (int x = 0; x + m_figure.turned[turns].width <= m_geometry.width; ++x) {
                const int slot = slotOf(turns, x);
                const Column inTheWell = (Column{1} << m_geometry.height) - 1;
                const Column open = inTheWell >> heightOf(~m_room[slot] & inTheWell)
                        << heightOf(~m_room[slot] & inTheWell);
                hasMore = hasMore || open != (m_room[slot] & inTheWell);
                m_fresh[slot] = open;
                m_reached[slot] = open | (m_room[slot] & ~inTheWell);
                m_toVisit |= std::uint64_t{1} << slot;
            }
        }
        return hasMore;
    }

    /// Marks those heights as reached, and every height that the piece can fall to from them.
    void reach(int turns, int x, Column heights)
    {
        const int slot = slotOf(turns, x);
        const Column unreached = m_room[slot] & ~m_reached[slot];
        for (heights &= unreached; heights != 0; heights = heights >> 1U & unreached & ~m_reached[slot]) {
            m_reached[slot] |= heights;
            m_fresh[slot] |= heights;
            m_toVisit |= std::uint64_t{1} << slot;
        }
    }

    void spread(int turns, int x, Column heights)
    {
        if (x > 0)
            reach(turns, x - 1, heights);
        if (x + 1 < m_geometry.width)
            reach(turns, x + 1, heights);
        for (int way = 0; way < 2 && m_figure.distinctTurns > 1; ++way) {
            const int next = (turns + 1 + 2 * way) % 4;
            Column stuck = heights;
            for (int kick = 0; kick < m_geometry.kicks && stuck != 0; ++kick) {
                const Cell shift = m_figure.turned[turns].kicks[way][kick];
                const int to = x + shift.x;
                if (to < 0 || to >= m_geometry.width)
                    continue;
                const Column turned = raised(stuck, shift.y) & m_room[slotOf(next, to)];
                stuck &= ~raised(turned, -shift.y);
                (kick == 4 ? m_byLastKick : m_byTurning)[slotOf(next, to)] |= turned;
                reach(next, to, turned);
            }
        }
    }

    Move::Spin spinAt(int turns, int x, int y) const
    {
        const int slot = slotOf(turns, x);
        const Column here = Column{1} << y;
        if (((m_byTurning[slot] | m_byLastKick[slot]) & here) == 0)
            return Move::Plain;
        // The corners go clockwise, so the two beside the T's nub are number `turns` and the next.
        constexpr std::array<Cell, 4> corners{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
        const auto isFilled = [&](Cell corner) {
            const Cell cell = Cell{x, y} + m_figure.turned[turns].middle + corner;
            return cell.x < 0 || cell.x >= m_geometry.width || cell.y < 0
                || (m_field.columns[cell.x] >> cell.y) % 2 != 0;
        };
        if (std::ranges::count_if(corners, isFilled) < 3)
            return Move::Plain;
        const bool nubIsHeld = isFilled(corners[turns]) && isFilled(corners[(turns + 1) % 4]);
        return nubIsHeld || (m_byLastKick[slot] & here) != 0 ? Move::Full : Move::Mini;
    }

    const Geometry& m_geometry;
    const Field& m_field;
    const Figure& m_figure;
    int m_shape;
    Places m_room{};
    Places m_reached{};
    Places m_fresh{}; ///< Reached, and not yet moved on from.
    Places m_byTurning{};
    Places m_byLastKick{};
    std::uint64_t m_toVisit = 0;
};

} // namespace

bool canEnter(const Geometry& geometry, const Field& field, int shape)
{
    const Figure& figure = geometry.figures[shape];
    return (roomFor(figure.turned[0], field, figure.entrance.x) >> figure.entrance.y) % 2 != 0;
}

void findMoves(const Geometry& geometry, const Field& field, int shape, std::vector<Move>& moves)
{
    Flood flood(geometry, field, shape);
    flood.run();
    flood.addLandings(moves);
}

} // namespace quarters::tetris::search
