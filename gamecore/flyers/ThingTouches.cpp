// What happens when a player or a shot meets a thing.
#include "gamecore/flyers/ThingWorld.h"
#include "gamecore/logic/ThingEffects.h"

namespace quarters::flyers {

using logic::Fact;
using logic::Touch;

namespace {

/// Things that overlap by less than this only touch. It covers what is lost in going from pixels to cells.
constexpr Fixed tolerance = Fixed::ratio(1, 64);

} // namespace

Vector ThingWorld::slide(int seat, Vector moved)
{
    Box& box = m_players[seat].value().box;
    Vector back;
    if (!m_things.hasObstacles() || !m_things.mayLieAlong(Things::Map::Obstacle, box, Vector() - moved))
        return back;
    box.center = box.center - moved;
    for (const auto axis : {&Vector::x, &Vector::y}) {
        const Fixed step = moved.*axis;
        Vector way;
        way.*axis = step < 0 ? -1 : 1;
        std::optional<Contact> contact = step == 0 ? std::nullopt : obstacleAhead(box, axis, step);
        if (contact && push(contact->index, seat, way))
            contact = obstacleAhead(box, axis, step);
        const Fixed allowed = contact ? contact->gap * way.*axis : step;
        box.center.*axis = box.center.*axis + allowed;
        back.*axis = allowed - step;
    }
    return back;
}

/// It leaves out whatever the box is inside of already, so that nobody is ever trapped.
std::optional<ThingWorld::Contact> ThingWorld::obstacleAhead(const Box& box, Fixed Vector::* axis,
                                                             Fixed step) const
{
    const auto across = axis == &Vector::x ? &Vector::y : &Vector::x;
    std::optional<Contact> nearest;
    std::pair<Fixed, Fixed> least{abs(step),
                                  0}; // Of two that are equally near, it takes the one most in line.
    for (int index = 0; index < std::ssize(m_things.all()); ++index) {
        const Thing& thing = m_things.all()[index];
        const Vector apart = space().offset(box.center, thing.box().center);
        const Vector reach = box.half + thing.box().half;
        const Fixed gap = (step > 0 ? apart.*axis : -(apart.*axis)) - reach.*axis;
        const std::pair distance{gap, abs(apart.*across)};
        if (distance.second < reach.*across && gap >= -tolerance && distance < least && thing.isPresent()
            && m_things.kindOf(thing).isObstacle()) {
            least = distance;
            nearest = {index, gap};
        }
    }
    return nearest;
}

bool ThingWorld::push(int index, int seat, Vector way)
{
    const Thing& thing = m_things.all()[index];
    if (m_things.kindOf(thing).touch != Touch::Push)
        return false;
    const Box room = thing.box().movedBy(way).widenedBy(-tolerance);
    const auto isInTheWay = [&](const Thing& other) {
        return &other != &thing && other.isPresent() && m_things.kindOf(other).touch != Touch::None
            && space().overlap(room, other.box());
    };
    if (!space().holds(room) || isOnAPlayer(room) || std::ranges::any_of(m_things.all(), isInTheWay)
        || space().anySlot(room.firstCell(), room.lastCell(),
                           [this](int slot) { return isTakenByOwn(slot); }))
        return false;
    m_things.moveTo(index, thing.place + way);
    m_things.edit(index).lag = thing.lag - way;
    m_logic.interpreter.note({Fact::Word::Touched, seat, {thing.kind, thing.place, index}});
    m_events.play(logic::pushSound);
    return true;
}

bool ThingWorld::touch(int seat)
{
    const std::optional<Player> player = m_players[seat];
    const bool isHere = player && player->isHere;
    bool isDeadly = false;
    // What a collected thing leaves is added at the end, and is not touched in this tick.
    for (int index = 0, count = static_cast<int>(m_things.all().size()); index < count; ++index) {
        Thing& thing = m_things.edit(index);
        const bool isOnIt = isHere && space().overlap(player->box, thing.box()) && thing.isPresent();
        const bool comesOntoIt = thing.touchers.note(seat, isOnIt);
        if (!isOnIt)
            continue;
        const logic::Kind& kind = m_things.kindOf(thing);
        isDeadly = isDeadly || kind.touch == Touch::Deadly;
        if (kind.touch == Touch::Collect)
            finish(index, seat, Fact::Word::Touched);
        else if (comesOntoIt && !kind.isObstacle())
            m_logic.interpreter.note({Fact::Word::Touched, seat, {thing.kind, thing.place, index}});
    }
    return isDeadly;
}

bool ThingWorld::needsShield(int seat) const
{
    const Box surroundings = m_players[seat].value().box.widenedBy(2);
    const auto hasDied = [](std::int64_t deaths) { return deaths > 0; };
    return std::ranges::any_of(m_logic.deaths, hasDied)
        && std::ranges::any_of(m_things.all(), [&](const Thing& thing) {
               return m_things.kindOf(thing).touch == Touch::Deadly
                   && space().overlap(surroundings, thing.box());
           });
}

std::optional<Vector> ThingWorld::wayOut(int seat) const
{
    const Box box = m_players[seat].value().box;
    std::optional<Vector> nearest;
    if (!shelters(box, {}))
        return nearest;
    const auto distanceTo = [&](Vector place) {
        const Vector apart = space().offset(box.center, place);
        return apart.rawDot(apart);
    };
    for (Cell cell; cell.y < space().board().y; ++cell.y) {
        for (cell.x = 0; cell.x < space().board().x; ++cell.x) {
            const Vector middle = Box::at(logic::placeOfCell(cell), 1).center;
            if (m_things.countAt(Things::Map::Target, space().slotOf(cell)) == 0
                && (!nearest || distanceTo(middle) < distanceTo(*nearest)))
                nearest = middle;
        }
    }
    return nearest;
}

ThingWorld::Impact ThingWorld::shoot(int seat, const Box& shot, Vector way)
{
    constexpr int flashTicks = 8;
    const std::optional<int> index = m_things.firstAlong(Things::Map::Target, shot, way);
    if (!index)
        return Impact::None;
    Thing& thing = m_things.edit(*index);
    if (thing.hitsLeft == 0)
        return Impact::Stopped;
    thing.flashLeft = flashTicks;
    if (--thing.hitsLeft == 0)
        finish(*index, seat, Fact::Word::Destroyed);
    else if (--m_effectsLeft >= 0)
        m_events.play(logic::hitSound);
    return Impact::Hit;
}

bool ThingWorld::shelters(const Box& shot, Vector way) const
{
    return m_things.hasObstacles() && m_things.firstAlong(Things::Map::Obstacle, shot, way);
}

void ThingWorld::finish(int index, int seat, Fact::Word word)
{
    const Thing thing = m_things.all()[index];
    const logic::Kind& kind = m_things.kindOf(thing);
    m_things.setState(index, Thing::State::Gone);
    m_logic.interpreter.note({word, seat, {thing.kind, thing.place, index}, true});
    add(seat, logic::scoreCounter, kind.points);
    if (--m_effectsLeft >= 0)
        logic::showEndOf(kind, word == Fact::Word::Touched ? logic::collectSound : logic::destroySound,
                         m_things.areaOf(thing), m_events);
    if (kind.leaves == logic::noKind)
        return;
    const char symbol
        = isBuiltIn(kind.leaves) ? program().vocabulary->kinds[kind.leaves].symbols.front() : '\0';
    introduce(kind.leaves, thing.box().center - Box::at({}, program().kinds[kind.leaves].size).half, symbol,
              logic::Arrival::InPlay, originOf(thing));
}

} // namespace quarters::flyers
