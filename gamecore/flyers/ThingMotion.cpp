// How things on a shooter's field move, fire, appear and expire.
#include "gamecore/flyers/ThingWorld.h"
#include "gamecore/logic/Headings.h"

#include <algorithm>

namespace quarters::flyers {

using logic::Motion;

namespace {

constexpr Sound thingFireSound{.wave = Waveform::Square, .fromHz = 620, .toHz = 340, .ms = 90, .volume = 18};

constexpr Vector stepAlong(int heading, Fixed length)
{
    const Cell way = logic::headings[heading];
    return {Fixed::fromRaw(way.x * length.raw()), Fixed::fromRaw(way.y * length.raw())};
}

/// Within 3% of the length, and quick enough for thousands of things in each tick.
constexpr Fixed roughLength(Vector way)
{
    const std::int64_t longer = std::max(abs(way.x), abs(way.y)).raw();
    const std::int64_t shorter = std::min(abs(way.x), abs(way.y)).raw();
    return Fixed::fromRaw(std::max(longer, longer * 7 / 8 + shorter / 2));
}

} // namespace

void ThingWorld::moveThings()
{
    for (int index = 0; index < std::ssize(m_things.all()); ++index) {
        Thing& thing = m_things.edit(index);
        if (!thing.isPresent()) {
            appearIfDue(index);
            continue;
        }
        const logic::Kind& kind = m_things.kindOf(thing);
        if (kind.lastsMs > 0 && ++thing.age >= logic::Clock().stepsIn(kind.lastsMs)) {
            m_things.setState(index, Thing::State::Gone);
            continue;
        }
        if (thing.flashLeft > 0)
            --thing.flashLeft;
        if (thing.lag != Vector())
            thing.lag = thing.lag * Fixed::ratio(2, 3);
        if (kind.firesEveryMs > 0)
            aimAndFire(thing, kind);
        if (kind.motion != Motion::Still && kind.motion != Motion::March)
            move(index, kind);
    }
}

void ThingWorld::appearIfDue(int index)
{
    using enum Thing::State;
    Thing& thing = m_things.edit(index);
    const bool isDue = thing.state == Waiting
        ? !isOnAPlayer(thing.box())
        : thing.state == Warning && ++thing.age >= logic::Clock().warningSteps();
    if (!isDue)
        return;
    m_things.setState(index, isBuiltIn(thing.kind) ? Gone : Present);
    if (isBuiltIn(thing.kind))
        introduceOwn(thing.kind, thing.place, thing.symbol, thing.rank);
}

void ThingWorld::move(int index, const logic::Kind& kind)
{
    Thing& thing = m_things.edit(index);
    const Fixed speed = Fixed::ratio(kind.speed, std::int64_t{100} * ticksPerSecond);
    const Fixed toGo = thing.toGo;
    if (kind.motion == Motion::Bounce)
        thing.velocity = bounce(thing, speed);
    else if (kind.motion == Motion::Track)
        thing.velocity = followTrack(thing, kind.along, speed);
    else if (kind.motion == Motion::Chase)
        thing.velocity = chase(thing, speed);
    else
        thing.velocity = stepAlong(thing.heading, speed);

    const Box next = thing.box().movedBy(thing.velocity);
    if (kind.isObstacle() && isOnAPlayer(next) && !isOnAPlayer(thing.box())) {
        thing.velocity = {};
        thing.toGo = toGo;
    } else if (space().shows(next)) {
        m_things.moveTo(index, next.topLeft());
    } else {
        m_things.setState(index, Thing::State::Gone);
    }
}

Vector ThingWorld::bounce(Thing& thing, Fixed speed) const
{
    Vector step = stepAlong(thing.heading, speed);
    Cell way = logic::headings[thing.heading];
    if (way.x != 0 && isStopped(thing, {step.x, 0})) {
        way.x = -way.x;
        step.x = 0;
    }
    if (way.y != 0 && isStopped(thing, {0, step.y})) {
        way.y = -way.y;
        step.y = 0;
    }
    if (way != logic::headings[thing.heading])
        thing.heading = static_cast<std::uint8_t>(logic::headingAlong(way));
    return step;
}

Vector ThingWorld::followTrack(Thing& thing, int along, Fixed speed) const
{
    const Fixed rest = std::min(speed, thing.toGo);
    const Vector step = stepAlong(thing.heading, rest);
    thing.toGo = thing.toGo - rest;
    if (thing.toGo > 0)
        return step;

    // It has reached a cell, and spends what is left of its speed on the way to the next.
    const Cell cell = logic::nearestCell(thing.place + step);
    const std::optional<int> heading = logic::headingOnTrack(thing.heading, [&](Cell way) {
        const int slot = space().slotOf(cell + way);
        return slot >= 0 && has(along, slot);
    });
    if (!heading)
        return step;
    thing.heading = static_cast<std::uint8_t>(*heading);
    thing.toGo = 1 - (speed - rest);
    return logic::placeOfCell(cell) + stepAlong(*heading, speed - rest) - thing.place;
}

Vector ThingWorld::chase(const Thing& thing, Fixed speed) const
{
    const Vector way = wayToNearestPlayer(thing.box().center).value_or(Vector());
    const Fixed distance = roughLength(way);
    const Vector step = distance <= speed ? way : way * (speed / distance);
    if (!m_things.hasObstacles())
        return step;
    return {isStopped(thing, {step.x, 0}) ? 0 : step.x, isStopped(thing, {0, step.y}) ? 0 : step.y};
}

bool ThingWorld::isStopped(const Thing& thing, Vector step) const
{
    const Box next = thing.box().movedBy(step);
    const Vector beyond = next.center + next.half - space().size();
    if (!space().wraps()
        && ((step.x < 0 && next.topLeft().x < 0) || (step.y < 0 && next.topLeft().y < 0)
            || (step.x > 0 && beyond.x > 0) || (step.y > 0 && beyond.y > 0)))
        return true;
    if (!m_things.hasObstacles() || step == Vector())
        return false;
    const bool isSolid = m_things.kindOf(thing).isObstacle();
    if (isSolid && isOnAPlayer(next))
        return true;

    // Only the cells at its front count. A solid thing may be entered in those itself.
    Cell first = next.firstCell();
    Cell last = next.lastCell();
    const auto axis = step.x != 0 ? &Cell::x : &Cell::y;
    first.*axis = last.*axis = step.x + step.y > 0 ? last.*axis : first.*axis;
    const Cell own = logic::nearestCell(thing.place);
    const int within = first.*axis - own.*axis;
    int others = isSolid && within >= 0 && within < thing.size ? -thing.size : 0;
    return space().anySlot(first, last, [&](int slot) {
        others += m_things.countAt(Things::Map::Obstacle, slot);
        return others > 0;
    });
}

std::optional<Vector> ThingWorld::wayToNearestPlayer(Vector from) const
{
    std::optional<Vector> nearest;
    for (const std::optional<Player>& player : m_players) {
        if (!player || !player->isHere)
            continue;
        const Vector way = space().offset(from, player->box.center);
        if (!nearest || way.rawDot(way) < nearest->rawDot(*nearest))
            nearest = way;
    }
    return nearest;
}

void ThingWorld::aimAndFire(Thing& thing, const logic::Kind& kind)
{
    if (++thing.load < logic::Clock().stepsIn(kind.firesEveryMs))
        return;
    thing.load = 0;
    const Box box = thing.box();
    const std::optional<Vector> way = m_mayFire ? wayToNearestPlayer(box.center) : std::nullopt;
    if (!way || *way == Vector())
        return;
    // The shot starts just outside the thing, which would stop it if it is solid.
    const Fixed muzzle = box.half.x + Fixed::ratio(5, space().cellSize());
    const Fixed distance = std::max(abs(way->x), abs(way->y));
    const Vector start
        = space().wrapped(box.center + (distance > muzzle ? *way * (muzzle / distance) : *way));
    m_mayFire = fire(space().inPixels(start), space().inPixels(*way));
    if (m_mayFire && --m_effectsLeft >= 0)
        m_events.play(thingFireSound);
}

} // namespace quarters::flyers
