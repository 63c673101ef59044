// How things on a grid move, appear and expire.
#include "gamecore/grid/GridWorld.h"
#include "gamecore/logic/Headings.h"

#include <cstdlib>

namespace quarters {

using logic::headingAlong;

namespace {

constexpr int signOf(int number)
{
    return std::clamp(number, -1, 1);
}

} // namespace

SeatSet GridWorld::moveThings()
{
    for (const Cell cell : m_things.waitingWalls()) {
        if (m_things.hasWaitingWall(cell) && !isUnderSnake(cell)) {
            m_things.setWallWaiting(cell, false);
            setWall(cell, true);
        }
    }
    SeatSet killed;
    for (int index = 0, count = static_cast<int>(m_things.all().size()); index < count; ++index)
        stepThing(index, killed);
    return killed;
}

void GridWorld::stepThing(int index, SeatSet& killed)
{
    using enum GridThing::State;
    GridThing& thing = m_things.edit(index);
    const logic::Kind& kind = m_things.kindOf(thing);
    const logic::Clock clock = m_logic.clock;
    if (thing.state == Waiting && isClearOfSnakes(thing.cell, kind.size)) {
        m_things.setState(index, Present);
    } else if (thing.state == Warning && ++thing.age >= clock.warningSteps()) {
        m_things.setState(index, Present);
        touchHeads(index, std::nullopt, killed);
    } else if (thing.state == Present && kind.lastsMs > 0 && ++thing.age >= clock.stepsIn(kind.lastsMs)) {
        m_things.setState(index, Gone);
    } else if (thing.state == Present && kind.motion != logic::Motion::Still && kind.speed > 0) {
        // In a puzzle, things move a cell for each move, whatever their speed.
        constexpr int oneCell = 100 * ticksPerSecond;
        thing.progress += clock.countsMoves() ? oneCell : kind.speed;
        if (thing.progress < oneCell)
            return;
        thing.progress -= oneCell;
        const std::optional<int> way = wayOf(thing);
        if (!way)
            return;
        thing.heading = static_cast<std::uint8_t>(*way);
        const Cell from = thing.cell;
        const Cell to = from + logic::headings[*way];
        if (!m_things.allCells(to, kind.size, [this](Cell cell) { return arena().contains(cell); })) {
            m_things.setState(index, Gone);
        } else if (!kind.isObstacle() || isClearOfSnakes(to, kind.size)) {
            m_things.shift(index, *way);
            touchHeads(index, from, killed);
        }
    }
}

void GridWorld::touchHeads(int index, std::optional<Cell> from, SeatSet& killed)
{
    for (int seat = 0; seat < m_seats; ++seat) {
        const GridSnake& snake = *m_snakes[seat];
        const GridThing& thing = m_things.all()[index];
        if (!m_things.covers(thing, snake.trail.head()) || !snake.isOnBoard() || snake.hasCrashed()
            || thing.state != GridThing::State::Present)
            continue;
        const bool wasOnIt = from && m_things.covers({*from, thing.kind}, snake.trail.head());
        if (!wasOnIt && !touch(index, seat))
            killed.set(seat);
    }
}

std::optional<int> GridWorld::wayOf(const GridThing& thing) const
{
    switch (m_things.kindOf(thing).motion) {
    case logic::Motion::Drift:
        return thing.heading;
    case logic::Motion::Bounce:
        return bounceOf(thing);
    case logic::Motion::Track:
        return trackOf(thing);
    case logic::Motion::Chase:
        return chaseOf(thing);
    case logic::Motion::Still:
    case logic::Motion::March:
        break;
    }
    return std::nullopt;
}

bool GridWorld::isStopped(const GridThing& thing, int heading) const
{
    const logic::Kind& kind = m_things.kindOf(thing);
    return !m_things.allCells(thing.cell + logic::headings[heading], kind.size, [&](Cell cell) {
        return arena().contains(cell)
            && (m_things.covers(thing, cell)
                || (!isWall(cell) && !m_things.isObstacle(cell)
                    && !(kind.isObstacle() && isUnderSnake(cell))));
    });
}

std::optional<int> GridWorld::bounceOf(const GridThing& thing) const
{
    if (!isStopped(thing, thing.heading))
        return thing.heading;
    // On a diagonal it glances off a side, and comes straight back only from a corner.
    const Cell way = logic::headings[thing.heading];
    if (way.x != 0 && way.y != 0) {
        const bool stopsAcross = isStopped(thing, headingAlong({way.x, 0}));
        const bool stopsDown = isStopped(thing, headingAlong({0, way.y}));
        const int glancing = headingAlong(stopsAcross ? Cell{-way.x, way.y} : Cell{way.x, -way.y});
        if (stopsAcross != stopsDown && !isStopped(thing, glancing))
            return glancing;
    }
    const int back = headingAlong(Cell() - way);
    return isStopped(thing, back) ? std::nullopt : std::optional(back);
}

std::optional<int> GridWorld::trackOf(const GridThing& thing) const
{
    return logic::headingOnTrack(thing.heading, [&](Cell way) {
        const Cell next = m_things.wrapped(thing.cell + way);
        return arena().contains(next) && has(m_things.kindOf(thing).along, next);
    });
}

std::optional<int> GridWorld::chaseOf(const GridThing& thing) const
{
    const auto shortest = [this](int apart, int length) {
        return arena().wraps && 2 * std::abs(apart) > length ? apart - signOf(apart) * length : apart;
    };
    const int middle = (m_things.kindOf(thing).size - 1) / 2;
    std::optional<Cell> nearest;
    for (int seat = 0; seat < m_seats; ++seat) {
        const Cell apart = m_snakes[seat]->trail.head() - thing.cell - Cell{middle, middle};
        const Cell way{shortest(apart.x, arena().width), shortest(apart.y, arena().height)};
        if (m_snakes[seat]->isOnBoard() && !m_snakes[seat]->hasCrashed()
            && (!nearest || stepsBetween(way, {}) < stepsBetween(*nearest, {})))
            nearest = way;
    }
    if (!nearest)
        return std::nullopt;
    std::array ways{Cell{signOf(nearest->x), 0}, Cell{0, signOf(nearest->y)}};
    if (std::abs(nearest->y) > std::abs(nearest->x))
        std::swap(ways[0], ways[1]);
    for (const Cell way : ways) {
        if (way == Cell() || isStopped(thing, headingAlong(way)))
            continue;
        // Chasers that shared a cell would look like one for the rest of the game.
        const Cell next = m_things.wrapped(thing.cell + way);
        if (m_things.covers(thing, next) || !m_things.isDeadly(next))
            return headingAlong(way);
    }
    return std::nullopt;
}

} // namespace quarters
