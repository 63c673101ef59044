#include "gamecore/grid/GridThings.h"

#include <algorithm>
#include <utility>

namespace quarters {

GridThings::GridThings(const logic::Program& program, const Arena& arena, int walls)
    : m_program(&program)
    , m_arena(arena)
    , m_maps(slotOf(static_cast<int>(Map::FirstOfKind) + program.maps, {}))
{
    m_counts[wallKind] = walls;
}

/// A large thing at an edge covers other cells once the edge has changed.
void GridThings::setWraps(bool wraps)
{
    for (const GridThing& thing : m_things)
        enter(thing, -1);
    m_arena.wraps = wraps;
    for (const GridThing& thing : m_things)
        enter(thing, 1);
}

void GridThings::setWallWaiting(Cell cell, bool waits)
{
    m_maps[slotOf(static_cast<int>(Map::WaitingWall), cell)] = waits ? 1 : 0;
    if (waits)
        m_waitingWalls.push_back(cell);
}

bool GridThings::has(int kind, Cell cell) const
{
    return m_maps[slotOf(static_cast<int>(Map::FirstOfKind) + m_program->kinds[kind].map.value(), cell)] > 0;
}

bool GridThings::covers(const GridThing& thing, Cell cell) const
{
    const Cell within = wrapped(cell - thing.cell);
    return std::min(within.x, within.y) >= 0 && std::max(within.x, within.y) < kindOf(thing).size;
}

void GridThings::add(int kind, Cell cell, GridThing::State state)
{
    if (m_invented == logic::maxThings)
        return;
    m_things.push_back({.cell = cell,
                        .kind = static_cast<std::uint8_t>(kind),
                        .state = state,
                        .heading = static_cast<std::uint8_t>(m_program->kinds[kind].heading)});
    enter(m_things.back(), 1);
}

void GridThings::setState(int index, GridThing::State state)
{
    GridThing& thing = m_things[index];
    enter(thing, -1);
    thing.state = state;
    thing.age = 0;
    enter(thing, 1);
}

void GridThings::shift(int index, int heading)
{
    GridThing& thing = m_things[index];
    enter(thing, -1);
    thing.cell = wrapped(thing.cell + logic::headings[heading]);
    thing.cameBy = static_cast<std::uint8_t>(heading);
    thing.movedAt = m_pictureTicks;
    enter(thing, 1);
}

void GridThings::clear()
{
    for (int index = 0; index < std::ssize(m_things); ++index)
        setState(index, GridThing::State::Gone);
    for (const Cell cell : std::exchange(m_waitingWalls, {}))
        setWallWaiting(cell, false);
}

void GridThings::settle()
{
    // A wall that was called off and put again is listed twice, so each is unmarked as it is passed.
    std::erase_if(m_waitingWalls, [this](Cell cell) {
        return std::exchange(m_maps[slotOf(static_cast<int>(Map::WaitingWall), cell)], 0) == 0;
    });
    for (const Cell cell : m_waitingWalls)
        m_maps[slotOf(static_cast<int>(Map::WaitingWall), cell)] = 1;
    if (std::exchange(m_gone, 0) > 0)
        std::erase_if(m_things, [](const GridThing& thing) { return thing.state == GridThing::State::Gone; });
}

void GridThings::enter(const GridThing& thing, int change)
{
    const logic::Kind& kind = kindOf(thing);
    const auto mark = [&](auto map) {
        allCells(thing.cell, kind.size, [&](Cell cell) {
            if (m_arena.contains(cell)) {
                std::uint16_t& count = m_maps[slotOf(static_cast<int>(map), cell)];
                count = static_cast<std::uint16_t>(count + change);
            }
            return true;
        });
    };
    if (thing.state == GridThing::State::Gone) {
        m_gone += change;
        return;
    }
    m_invented += change;
    if (thing.state == GridThing::State::Waiting)
        return;
    m_counts[thing.kind] += change;
    mark(Map::Any);
    if (kind.touch != logic::Touch::None)
        mark(Map::Taken);
    if (kind.isObstacle())
        mark(Map::Obstacle);
    if (kind.touch == logic::Touch::Deadly)
        mark(Map::Deadly);
    if (kind.map)
        mark(static_cast<int>(Map::FirstOfKind) + *kind.map);
}

void GridThings::draw(Frame& frame) const
{
    constexpr int longestGlide = 6; // Longer, and a thing would be seen far from the cell in which it kills.
    const int cellSize = frame.board.cellSize();
    for (const GridThing& thing : m_things) {
        if (!thing.isVisible())
            continue;
        const logic::Kind& kind = kindOf(thing);
        const Rect corner = frame.board.areaOf(thing.cell);
        ThingFigure figure{.look = kind.look,
                           .area = {corner.x, corner.y, kind.size * cellSize, kind.size * cellSize},
                           .state = thing.state == GridThing::State::Warning ? ThingFigure::State::Warning
                                                                             : ThingFigure::State::Plain,
                           .liesFlat = kind.touch == logic::Touch::None};
        const int glide = kind.motion == logic::Motion::Still
            ? longestGlide
            : std::clamp(100 * ticksPerSecond / std::max(1, kind.speed), 1, longestGlide);
        if (const int left = glide - 1 - (m_pictureTicks - thing.movedAt); frame.showsMotion && left > 0) {
            const Cell way = logic::headings[thing.cameBy];
            figure.shift
                = {-100 * way.x * left / (glide * kind.size), -100 * way.y * left / (glide * kind.size)};
        }
        frame.things.push_back(figure);
    }
}

void GridThings::inspect(Inspection& fields) const
{
    Hash all;
    for (const GridThing& thing : m_things)
        all.add(thing.cell.x)
            .add(thing.cell.y)
            .add(thing.kind)
            .add(static_cast<int>(thing.state))
            .add(thing.heading)
            .add(thing.age)
            .add(thing.progress);
    for (const Cell cell : m_waitingWalls)
        all.add(cell.x).add(cell.y);
    fields.hide("things", all.value(), m_arena.wraps);
}

} // namespace quarters
