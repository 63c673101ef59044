// What happens when a snake's head meets a thing.
#include "gamecore/grid/GridWorld.h"
#include "gamecore/logic/ThingEffects.h"

namespace quarters {

using logic::Fact;
using logic::Touch;

SeatSet GridWorld::clearTheWay(SeatSet movers)
{
    SeatSet stopped;
    for (int seat = 0; seat < m_seats; ++seat) {
        if (!movers[seat])
            continue;
        const Cell target = m_snakes[seat]->target();
        stopped[seat] = arena().contains(target) && m_things.isObstacle(target) && !push(seat, movers);
    }
    return stopped;
}

/// It works only if a single thing is in the way, which can be pushed and has room to go.
bool GridWorld::push(int seat, SeatSet movers)
{
    const Cell target = m_snakes[seat]->target();
    const std::vector<GridThing>& things = m_things.all();
    const auto isInTheWay = [&](const GridThing& thing) {
        return thing.state == GridThing::State::Present && m_things.covers(thing, target)
            && m_things.kindOf(thing).isObstacle();
    };
    const auto found = std::ranges::find_if(things, isInTheWay);
    if (m_things.kindOf(*found).touch != Touch::Push || isWall(target)
        || std::any_of(found + 1, things.end(), isInTheWay))
        return false;

    const auto isAnothersTarget = [&](Cell cell) {
        for (int other = 0; other < m_seats; ++other) {
            if (movers[other] && m_snakes[other]->target() == cell)
                return true;
        }
        return false;
    };
    const Direction way = m_snakes[seat]->steering.heading();
    const bool hasRoom
        = m_things.allCells(found->cell + offset(way), m_things.kindOf(*found).size, [&](Cell cell) {
              return arena().contains(cell) && !isAnothersTarget(cell)
                  && (m_things.covers(*found, cell) || (!m_things.isTaken(cell) && isBare(cell)));
          });
    if (!hasRoom)
        return false;
    const auto index = static_cast<int>(found - things.begin());
    m_things.shift(index, 2 * static_cast<int>(way));
    m_logic.interpreter.note(
        {Fact::Word::Touched, seat, {found->kind, logic::placeOfCell(found->cell), index}});
    m_events.play(logic::pushSound);
    return true;
}

bool GridWorld::arrive(int seat, Cell from)
{
    const Cell head = m_snakes[seat]->trail.head();
    if (!m_things.hasAny(head))
        return true;
    bool lives = true;
    // What a collected thing leaves is added at the end, and is not touched.
    for (int index = 0, count = static_cast<int>(m_things.all().size()); index < count; ++index) {
        const GridThing& thing = m_things.all()[index];
        if (thing.state != GridThing::State::Present || !m_things.covers(thing, head))
            continue;
        if (m_things.kindOf(thing).touch != Touch::None || !m_things.covers(thing, from))
            lives = touch(index, seat) && lives;
    }
    return lives;
}

bool GridWorld::touch(int index, int seat)
{
    const GridThing thing = m_things.all()[index];
    const logic::Kind& kind = m_things.kindOf(thing);
    const Vector place = logic::placeOfCell(thing.cell);
    const bool collects = kind.touch == Touch::Collect;
    m_logic.interpreter.note({Fact::Word::Touched, seat, {thing.kind, place, index}, collects});
    if (collects) {
        m_things.setState(index, GridThing::State::Gone);
        add(seat, logic::scoreCounter, kind.points);
        const int side = kind.size * gridCellSize;
        logic::showEndOf(kind, logic::collectSound,
                         {thing.cell.x * gridCellSize, thing.cell.y * gridCellSize, side, side}, m_events);
        if (kind.leaves != logic::noKind)
            put(kind.leaves, place, 0, logic::Arrival::InPlay);
    }
    return kind.touch != Touch::Deadly;
}

} // namespace quarters
