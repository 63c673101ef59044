#include "gamecore/grid/Trail.h"

#include <bit>
#include <functional>
#include <utility>

namespace quarters {

Trail::Trail(Maze maze, Cell start)
    : m_maze(std::move(maze))
    , m_values(arena().slotCount(), wall)
    , m_head(start)
    , m_tail(start)
{
    for (int y = 0; y < arena().height; ++y) {
        for (int x = 0; x < arena().width; ++x)
            set({x, y}, m_maze.isWall({x, y}) ? wall : empty);
    }
    set(start, 0);
}

void Trail::grow(Cell to)
{
    set(to, successor(at(m_head)));
    m_head = to;
    ++m_length;
}

void Trail::slide(Cell to)
{
    const std::uint16_t number = successor(at(m_head));
    moveTailTo(m_length == 1 ? to : towardsHead(m_tail));
    set(to, number);
    m_head = to;
}

void Trail::skip(Cell to)
{
    if (m_length == 1) {
        slide(to);
        return;
    }
    m_afterGaps[at(m_head)] = to;
    set(to, at(m_head));
    set(std::exchange(m_head, to), empty);
}

void Trail::shrink()
{
    moveTailTo(towardsHead(m_tail));
    --m_length;
}

void Trail::moveTailTo(Cell cell)
{
    if (!m_afterGaps.empty())
        m_afterGaps.erase(at(m_tail));
    set(std::exchange(m_tail, cell), empty);
}

void Trail::takeGroundFrom(const Trail& other)
{
    m_maze = other.m_maze;
    for (std::size_t slot = 0; slot < m_values.size(); ++slot) {
        if (m_values[slot] >= wall)
            m_values[slot] = other.m_values[slot] == wall ? wall : empty;
    }
}

Cell Trail::towardsHead(Cell cell) const
{
    const std::uint16_t wanted = successor(at(cell));
    for (const Direction direction : allDirections) {
        if (const Cell neighbour = m_maze.landing(besideBody(cell, direction)); at(neighbour) == wanted)
            return neighbour;
    }
    return m_afterGaps.at(wanted);
}

std::uint8_t Trail::linksAt(Cell cell) const
{
    std::uint8_t links = 0;
    for (const Direction direction : allDirections) {
        // The body leaves through a portal, but it never arrives from the cell beside one.
        const Cell beside = isBody(cell) ? besideBody(cell, direction) : arena().next(cell, direction);
        const bool joins = isBody(cell) ? at(m_maze.landing(beside)) == successor(at(cell))
                || (isBody(beside) && at(cell) == successor(at(beside)) && m_maze.landing(cell) == cell)
                                        : arena().contains(beside) && at(beside) == wall;
        if (joins)
            links |= sideOf(direction);
    }
    return links;
}

Tile Trail::floorAt(Cell cell) const
{
    return portal::isEnd(m_maze.drawing().at(cell)) ? Maze::lookOf(m_maze.drawing(), cell).tile : Tile();
}

Tile Trail::tileAt(Cell cell, Tile look) const
{
    if (at(cell) == empty)
        return floorAt(cell);
    if (at(cell) == fruit)
        return {.shape = TileShape::Fruit, .color = Color::Red};
    if (at(cell) == wall)
        return {.shape = TileShape::Wall, .color = Color::Wall, .links = linksAt(cell)};

    look.links = linksAt(cell);
    if (cell == m_head) {
        look.shape = TileShape::Head;
    } else {
        // Where it comes out of a portal it tapers, as a tail does.
        look.shape = cell == m_tail || std::has_single_bit(look.links) ? TileShape::Tail : TileShape::Body;
        look.facing = 0;
    }
    return look;
}

Cells Trail::body() const
{
    Cells cells{m_tail};
    while (cells.back() != m_head)
        cells.push_back(towardsHead(cells.back()));
    return cells;
}

void Trail::drawLoosely(Frame& frame, Tile look) const
{
    for (const Cell cell : body())
        frame.tiles.push_back({frame.board.areaOf(cell), tileAt(cell, look)});
}

void Trail::drawPortalsInUse(Frame& frame) const
{
    if (!m_maze.hasPortals())
        return;
    for (const portal::Link& link : m_maze.links()) {
        for (const Cell cell : link.isTwoWay() ? link.entrances : link.exits) {
            if (!isBody(cell))
                continue;
            Tile ring = Maze::lookOf(m_maze.drawing(), cell).tile;
            ring.letter = 0;
            frame.tiles.push_back({frame.board.areaOf(cell), ring});
        }
    }
}

std::uint64_t Trail::identity() const
{
    Hash hash;
    hash.add(std::hash<std::string_view>()(m_maze.drawing().symbols())).add(arena().width).add(arena().wraps);
    for (const Cell end : {m_head, m_tail})
        hash.add(end.x).add(end.y);
    return hash.value();
}

} // namespace quarters
