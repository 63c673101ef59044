#include "gamecore/games/asteroids/Radar.h"

namespace quarters::asteroids {

int Contact::ticksToImpact(int horizon) const
{
    constexpr int margin = 4;
    const Approach wide{approach.offset, approach.velocity, approach.reach + margin};
    if (isHarmless || !wide.touchesWithin(horizon))
        return horizon;
    const Fixed gap = approach.offset.length() - approach.reach;
    const Fixed speed = std::max(approach.velocity.length(), Fixed::ratio(1, 4));
    return std::clamp((gap / speed).rounded(), 0, horizon - 1);
}

void scan(const Asteroids& game, const Ship& ship, int limit, std::vector<Contact>& contacts)
{
    const Mix& mix = game.mix();
    const auto rangeOf
        = [](const Contact& contact) { return contact.approach.offset.rawDot(contact.approach.offset); };
    const auto notice = [&](const Body& body, Contact contact) {
        contact.approach = Approach::between(ship.body(), body, mix.rules().field());
        if (std::ssize(contacts) == limit) {
            if (rangeOf(contact) >= rangeOf(contacts.back()))
                return;
            contacts.pop_back();
        }
        contacts.insert(std::ranges::upper_bound(contacts, rangeOf(contact), {}, rangeOf), contact);
    };

    contacts.clear();
    for (const Asteroid& rock : mix.all<Asteroid>())
        notice(rock.body(), {.kind = Contact::Kind::Rock});
    for (const Saucer& saucer : mix.all<Saucer>())
        notice(saucer.body(), {.kind = Contact::Kind::Saucer});
    for (const SaucerMissile& missile : mix.all<SaucerMissile>())
        notice(missile.body(), {.kind = Contact::Kind::Shot});
    if (!game.logic().isActive())
        return;

    const flyers::Things& things = game.logic().things;
    const flyers::Space& space = things.space();
    for (const flyers::Thing& thing : things.all()) {
        const logic::Kind& kind = things.kindOf(thing);
        if (flyers::isPrey(kind) || flyers::isHazard(kind)) {
            notice({space.inPixels(space.wrapped(thing.box().center)), space.inPixels(thing.velocity),
                    thing.size * space.cellSize() / 2},
                   {.kind = flyers::isPrey(kind) ? Contact::Kind::Rock : Contact::Kind::Hazard,
                    .isTough = thing.hitsLeft > 1,
                    .isHarmless = !flyers::isHazard(kind)});
        }
    }
    for (Contact& contact : contacts) {
        if (const logic::Kind* first = thingInLine(game, ship, contact.approach.offset);
            first && !flyers::isPrey(*first))
            contact.kind = Contact::Kind::Hazard;
    }
}

const logic::Kind* thingInLine(const Asteroids& game, const Ship& ship, Vector way)
{
    const flyers::Things& things = game.logic().things;
    const flyers::Box missile{things.space().inCells(ship.body().position),
                              things.space().inCells({Missile::radius, Missile::radius})};
    const auto first = things.firstAlong(flyers::Things::Map::Target, missile, things.space().inCells(way));
    return first ? &things.kindOf(things.all()[*first]) : nullptr;
}

bool mustHoldFire(const Asteroids& game, const Ship& ship)
{
    if (!game.logic().isActive())
        return false;
    const Field field = game.mix().rules().field();
    const logic::Kind* first
        = thingInLine(game, ship, ship.heading().times(std::max(field.width, field.height) / 2));
    return first != nullptr && first->losesIfDestroyed;
}

void markTargeted(const Mix& mix, const Ship& ship, std::vector<Contact>& contacts)
{
    const Field field = mix.rules().field();
    for (const Missile& missile : mix.all<Missile>()) {
        const auto target = std::ranges::find_if(contacts, [&](const Contact& contact) {
            Approach path = contact.fromMissile(missile.body().velocity - ship.body().velocity);
            path.offset
                = field.offset(missile.body().position, field.wrapped(ship.body().position + path.offset));
            return !contact.isTargeted && path.touchesWithin(missile.ticksLeft());
        });
        if (target != contacts.end())
            target->isTargeted = !target->isTough && target->kind != Contact::Kind::Hazard;
    }
}

} // namespace quarters::asteroids
