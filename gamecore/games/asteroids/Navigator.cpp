#include "gamecore/games/asteroids/Navigator.h"

#include "gamecore/flyers/Pull.h"

#include <cstdlib>

namespace quarters::asteroids {

namespace {

using flyers::Box;

/// What a cell means to the ship. Of the errands, the later ones come first.
enum class Sight : std::uint8_t { Open, Prey, Wanted, Collectable, Blocked };

Sight sightOf(const logic::Kind& kind, bool seeksPrey)
{
    if (flyers::isPrey(kind) && seeksPrey)
        return Sight::Prey;
    if (kind.isObstacle() || flyers::isHazard(kind))
        return Sight::Blocked;
    if (!kind.isWanted)
        return Sight::Open;
    return kind.touch == logic::Touch::Collect ? Sight::Collectable : Sight::Wanted;
}

std::vector<Sight> chartOf(const flyers::Things& things, bool seeksPrey)
{
    std::vector<Sight> chart(things.space().cellCount());
    for (const flyers::Thing& thing : things.all()) {
        const logic::Kind& kind = things.kindOf(thing);
        const Sight sight = sightOf(kind, seeksPrey);
        const bool keepsAway = sight == Sight::Blocked && !kind.isObstacle();
        const Box box = thing.box().widenedBy(Fixed::ratio(keepsAway ? 2 : -1, 4));
        things.space().forEachSlot(box.firstCell(), box.lastCell(),
                                   [&](int slot) { chart[slot] = std::max(chart[slot], sight); });
    }
    return chart;
}

/// The cells on the way to the nearest of the best errands, from that one backwards. Empty if there is none.
Cells wayToErrand(const std::vector<Sight>& chart, const flyers::Space& space, Cell start)
{
    struct Step {
        Cell cell;
        std::size_t from = 0;
    };
    std::vector<Step> steps{{start}};
    std::vector<bool> isSeen(chart.size());
    isSeen[space.slotOf(start)] = true;
    std::size_t best = 0;
    Sight bestSight = Sight::Open;
    for (std::size_t next = 0; next < steps.size() && bestSight != Sight::Collectable; ++next) {
        const Cell cell = steps[next].cell;
        if (const Sight sight = chart[space.slotOf(cell)]; sight > bestSight && sight != Sight::Blocked) {
            best = next;
            bestSight = sight;
        }
        for (const Cell way : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
            if (const int slot = space.slotOf(cell + way); !isSeen[slot] && chart[slot] != Sight::Blocked) {
                isSeen[slot] = true;
                steps.push_back({cell + way, next});
            }
        }
    }
    Cells way;
    for (std::size_t at = best; bestSight != Sight::Open && (at != 0 || way.empty()); at = steps[at].from)
        way.push_back(steps[at].cell);
    return way;
}

/// The farthest cell of the way that the ship can fly to in a straight line.
std::optional<Vector> waypointFrom(Vector here, const flyers::Things& things, bool seeksPrey)
{
    constexpr int lookAhead = 8;
    const flyers::Space& space = things.space();
    const std::vector<Sight> chart = chartOf(things, seeksPrey);
    const Cells way = wayToErrand(chart, space, Box::cellAt(here));
    const auto isClearTo = [&](Vector there) {
        for (int part = 2; part <= 2 * lookAhead; ++part) {
            const Box hull
                = Box{here + (there - here) * Fixed::ratio(part, std::int64_t{2} * lookAhead)}.widenedBy(
                    Fixed::ratio(1, 3));
            if (space.anySlot(hull.firstCell(), hull.lastCell(),
                              [&](int slot) { return chart[slot] == Sight::Blocked; }))
                return false;
        }
        return true;
    };
    for (auto at = std::max<std::ptrdiff_t>(0, std::ssize(way) - lookAhead); at < std::ssize(way); ++at) {
        const Vector middle = Box::at(logic::placeOfCell(way[at]), 1).center;
        if (at + 1 == std::ssize(way) || isClearTo(middle))
            return space.wrapped(middle);
    }
    return std::nullopt;
}

} // namespace

std::optional<Course> Navigator::steer(const Asteroids& game, const Ship& ship,
                                       const std::vector<Contact>& contacts)
{
    if (!game.logic().isActive())
        return std::nullopt;
    const flyers::Things& things = game.logic().things;
    const Body& body = ship.body();
    const Vector here = things.space().inCells(body.position);
    if (--m_untilPlan <= 0) {
        m_untilPlan = ticksPerSecond / 5;
        const auto isInRange = [](const Contact& contact) {
            return contact.canBeShot() && contact.approach.offset.isWithin(contact.approach.reach + 300);
        };
        m_waypoint = waypointFrom(here, things, std::ranges::none_of(contacts, isInRange));
    }
    const auto mustBeShot = [](const Contact& contact) {
        return contact.canBeShot() && !contact.isTargeted
            && contact.ticksToImpact(ticksPerSecond) < ticksPerSecond;
    };
    if (std::ranges::any_of(contacts, mustBeShot))
        return std::nullopt;

    // It flies faster to a place that is farther away, and leans against any pull.
    constexpr Fixed cruisingSpeed = 3;
    Body wanted{.velocity = m_waypoint ? things.space().offset(here, *m_waypoint) : Vector()};
    wanted.limitSpeedTo(cruisingSpeed);
    const Vector lacking = wanted.velocity - body.velocity - flyers::Pull(things).at(body.position) * 40;
    const Fixed slack = m_waypoint ? Fixed::ratio(3, 5) : Fixed::ratio(3, 2);
    m_isCorrecting = !lacking.isWithin(m_isCorrecting ? Fixed::ratio(1, 4) : slack);
    if (!m_isCorrecting)
        return std::nullopt;
    const int error = (Angle::of(lacking) - ship.heading()).signedRaw();
    return Course{std::clamp(2 * error / turnStep(game.mix().rulesOf(ship.seat())), -1, 1),
                  std::abs(error) < Angle::degrees(30).raw()};
}

} // namespace quarters::asteroids
