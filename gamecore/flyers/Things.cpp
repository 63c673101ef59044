#include "gamecore/flyers/Things.h"

#include "gamecore/logic/Clock.h"
#include "gamecore/logic/World.h"

#include <algorithm>

namespace quarters::flyers {

namespace {

bool belongsOn(Things::Map map, const logic::Kind& kind)
{
    if (map == Things::Map::Taken)
        return kind.touch != logic::Touch::None;
    return kind.isObstacle()
        || (map == Things::Map::Target && (kind.hits > 0 || kind.touch == logic::Touch::Deadly));
}

/// After what share of the way, in 1/65,536, something is within reach on both axes. None if it never is.
std::optional<std::int64_t> entryOf(Vector apart, Vector reach, Vector way)
{
    if (abs(apart.x) >= reach.x + abs(way.x) || abs(apart.y) >= reach.y + abs(way.y))
        return std::nullopt;
    std::int64_t enters = 0;
    std::int64_t leaves = Fixed::rawOne;
    for (const auto axis : {&Vector::x, &Vector::y}) {
        if (way.*axis == 0)
            continue;
        const Fixed ahead = way.*axis > 0 ? apart.*axis : -(apart.*axis);
        enters = std::max(enters, (ahead - reach.*axis).raw() * Fixed::rawOne / abs(way.*axis).raw());
        leaves = std::min(leaves, (ahead + reach.*axis).raw() * Fixed::rawOne / abs(way.*axis).raw());
    }
    return enters < leaves ? std::optional(enters) : std::nullopt;
}

} // namespace

Things::Things(const logic::Program& program, const Space& space, int unitsPerPixel)
    : m_program(&program)
    , m_space(space)
    , m_unitsPerCell(space.cellSize() * unitsPerPixel)
    , m_maps(offsetOf(static_cast<int>(Map::FirstOfKind) + program.maps))
    , m_counts(program.kinds.size())
{
}

bool Things::has(int kind, int slot) const
{
    return m_maps[offsetOf(static_cast<int>(Map::FirstOfKind) + m_program->kinds[kind].map.value()) + slot]
        > 0;
}

bool Things::mayLieAlong(Map map, const Box& box, Vector way) const
{
    // A thing between cells is entered up to half a cell from where it is.
    const Fixed half = Fixed::ratio(1, 2);
    const Box swept
        = Box{box.center + way * half, box.half + Vector{abs(way.x), abs(way.y)} * half}.widenedBy(half);
    return m_space.anySlot(swept.firstCell(), swept.lastCell(),
                           [&](int slot) { return countAt(map, slot) > 0; });
}

std::optional<int> Things::firstAlong(Map map, const Box& box, Vector way) const
{
    std::optional<int> first;
    if (!mayLieAlong(map, box, way))
        return first;
    std::int64_t earliest = Fixed::rawOne;
    for (int index = 0; index < std::ssize(m_things) && earliest > 0; ++index) {
        const Thing& thing = m_things[index];
        const Box other = thing.box();
        const auto entry = entryOf(m_space.offset(box.center, other.center), box.half + other.half, way);
        if (entry && *entry < earliest && thing.isPresent() && belongsOn(map, kindOf(thing))) {
            earliest = *entry;
            first = index;
        }
    }
    return first;
}

void Things::add(const Thing& thing)
{
    m_things.push_back(thing);
    enter(thing, 1);
}

void Things::setState(int index, Thing::State state)
{
    Thing& thing = m_things[index];
    enter(thing, -1);
    thing.state = state;
    thing.age = 0;
    enter(thing, 1);
}

void Things::moveTo(int index, Vector place)
{
    Thing& thing = m_things[index];
    place = m_space.wrapped(place);
    const bool changesCell = logic::nearestCell(place) != logic::nearestCell(thing.place);
    if (changesCell)
        mark(thing, -1);
    thing.place = place;
    if (changesCell)
        mark(thing, 1);
}

void Things::clear()
{
    for (auto index = static_cast<int>(m_things.size()); m_total > 0;)
        setState(--index, Thing::State::Gone);
}

void Things::settle()
{
    if (m_total < std::ssize(m_things))
        std::erase_if(m_things, [](const Thing& thing) { return thing.state == Thing::State::Gone; });
}

void Things::enter(const Thing& thing, int change)
{
    if (thing.state == Thing::State::Gone)
        return;
    m_total += change;
    m_holdingWave += thing.holdsWave ? change : 0;
    if (thing.state == Thing::State::Waiting)
        return;
    m_counts[thing.kind] += change;
    m_obstacles += kindOf(thing).isObstacle() ? change : 0;
    mark(thing, change);
}

void Things::mark(const Thing& thing, int change)
{
    const logic::Kind& kind = kindOf(thing);
    const Cell first = logic::nearestCell(thing.place);
    const auto markOn = [&](int map) {
        m_space.forEachSlot(first, first + Cell{kind.size - 1, kind.size - 1}, [&](int slot) {
            std::uint16_t& count = m_maps[offsetOf(map) + slot];
            count = static_cast<std::uint16_t>(count + change);
        });
    };
    for (const Map map : {Map::Taken, Map::Obstacle, Map::Target}) {
        if (belongsOn(map, kind) || (map == Map::Taken && thing.state == Thing::State::Warning))
            markOn(static_cast<int>(map));
    }
    if (kind.map)
        markOn(static_cast<int>(Map::FirstOfKind) + *kind.map);
}

Rect Things::areaOf(const Thing& thing) const
{
    const Vector corner = m_space.wrapped(thing.place + thing.lag);
    const int side = thing.size * m_unitsPerCell;
    return {corner.x.rounded(m_unitsPerCell), corner.y.rounded(m_unitsPerCell), side, side};
}

void Things::draw(Frame& frame) const
{
    constexpr ThingLook builtInWarning{.picture = Picture::Stone, .color = Color::Red, .isDeadly = true};
    for (const Thing& thing : m_things) {
        if (!thing.isPresent() && thing.state != Thing::State::Warning)
            continue;
        const logic::Kind& kind = kindOf(thing);
        ThingFigure figure{.look = thing.kind < m_program->builtInKinds() ? builtInWarning : kind.look,
                           .area = areaOf(thing),
                           .liesFlat = kind.touch == logic::Touch::None && kind.hits == 0,
                           .hitsLeft = thing.hitsLeft,
                           .hits = kind.hits};
        if (thing.state == Thing::State::Warning)
            figure.state = ThingFigure::State::Warning;
        else if (thing.flashLeft > 0)
            figure.state = ThingFigure::State::Hit;
        if (const int left = logic::Clock().stepsIn(kind.lastsMs) - thing.age;
            kind.lastsMs > 0 && left < ticksPerSecond)
            figure.opacity
                = static_cast<std::uint8_t>(opaque / 2 + opaque * std::max(0, left) / (2 * ticksPerSecond));
        frame.things.push_back(figure);
    }
}

void Things::inspect(Inspection& fields) const
{
    Hash all;
    for (const Thing& thing : m_things) {
        all.add(thing.place.x.raw()).add(thing.place.y.raw()).add(thing.toGo.raw());
        all.add(thing.kind).add(static_cast<int>(thing.state)).add(thing.heading).add(thing.touchers.bits());
        all.add(thing.symbol).add(thing.holdsWave).add(thing.hitsLeft);
        all.add(thing.age).add(thing.load).add(thing.rank);
    }
    fields.hide("things", all.value());
}

} // namespace quarters::flyers
