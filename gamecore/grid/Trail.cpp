#include "gamecore/grid/Trail.h"

namespace quarters {

Trail::Trail(const Arena& arena, const CellGrid& walls, Cell start)
    : m_arena(arena)
    , m_values(arena.slotCount(), wall)
    , m_head(start)
    , m_tail(start)
{
    for (int y = 0; y < arena.height; ++y) {
        for (int x = 0; x < arena.width; ++x)
            set({x, y}, walls.isFilled({x, y}) ? wall : empty);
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
    const Cell newTail = m_length == 1 ? to : towardsHead(m_tail);
    set(m_tail, empty);
    set(to, number);
    m_tail = newTail;
    m_head = to;
}

Cell Trail::towardsHead(Cell cell) const
{
    const std::uint16_t wanted = successor(at(cell));
    for (const Direction direction : allDirections) {
        if (const Cell neighbour = m_arena.next(cell, direction); at(neighbour) == wanted)
            return neighbour;
    }
    return cell;
}

std::uint8_t Trail::linksAt(Cell cell) const
{
    std::uint8_t links = 0;
    for (const Direction direction : allDirections) {
        const Cell other = m_arena.next(cell, direction);
        const bool joins = isBody(cell)
            ? isBody(other) && (at(other) == successor(at(cell)) || at(cell) == successor(at(other)))
            : m_arena.contains(other) && at(other) == wall;
        if (joins)
            links |= sideOf(direction);
    }
    return links;
}

Tile Trail::tileAt(Cell cell, Tile look) const
{
    if (at(cell) == empty)
        return {};
    if (at(cell) == fruit)
        return {.shape = TileShape::Fruit, .color = Color::Red};
    if (at(cell) == wall)
        return {.shape = TileShape::Wall, .color = Color::Wall, .links = linksAt(cell)};

    look.links = linksAt(cell);
    if (cell == m_head) {
        look.shape = TileShape::Head;
    } else {
        look.shape = cell == m_tail ? TileShape::Tail : TileShape::Body;
        look.facing = 0;
    }
    return look;
}

} // namespace quarters
