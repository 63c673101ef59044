#include "gamecore/games/asteroids/Radar.h"

namespace quarters::asteroids {

int Contact::ticksToImpact(int horizon) const
{
    constexpr int margin = 4;
    const Approach wide{approach.offset, approach.velocity, approach.reach + margin};
    if (!wide.touchesWithin(horizon))
        return horizon;
    const Fixed gap = approach.offset.length() - approach.reach;
    const Fixed speed = std::max(approach.velocity.length(), Fixed::ratio(1, 4));
    return std::clamp((gap / speed).rounded(), 0, horizon - 1);
}

void scan(const Mix& mix, const Ship& ship, int limit, std::vector<Contact>& contacts)
{
    const auto rangeOf
        = [](const Contact& contact) { return contact.approach.offset.rawDot(contact.approach.offset); };
    const auto notice = [&](const Body& body, Contact::Kind kind) {
        const Contact contact{Approach::between(ship.body(), body, mix.rules().field()), kind};
        if (std::ssize(contacts) == limit) {
            if (rangeOf(contact) >= rangeOf(contacts.back()))
                return;
            contacts.pop_back();
        }
        contacts.insert(std::ranges::upper_bound(contacts, rangeOf(contact), {}, rangeOf), contact);
    };

    contacts.clear();
    for (const Asteroid& rock : mix.all<Asteroid>())
        notice(rock.body(), Contact::Kind::Rock);
    for (const Saucer& saucer : mix.all<Saucer>())
        notice(saucer.body(), Contact::Kind::Saucer);
    for (const SaucerMissile& missile : mix.all<SaucerMissile>())
        notice(missile.body(), Contact::Kind::Shot);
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
            target->isTargeted = true;
    }
}

} // namespace quarters::asteroids
