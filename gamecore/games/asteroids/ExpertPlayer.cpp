#include "gamecore/games/asteroids/ExpertPlayer.h"

#include <cstdlib>
#include <limits>

namespace quarters::asteroids {

namespace {

constexpr int contactsTracked = 16;
constexpr int threatHorizon = 2 * ticksPerSecond;
constexpr int evasionHorizon = 48;

} // namespace

void ExpertPlayer::act(const Asteroids& game, Buttons& buttons)
{
    const Mix& mix = game.mix();
    const Rules& rules = mix.rulesOf(m_seat);
    const auto* ship = flyers::findOfSeat<Ship>(mix, m_seat);
    if (ship == nullptr || !m_stamina.spend())
        return;
    scan(game, *ship, contactsTracked, m_contacts);
    markTargeted(mix, *ship, m_contacts);

    const auto missilesFree = rules.missileCount
        - std::ranges::count_if(mix.all<Missile>(), [this](const Missile& missile) {
              return missile.owner().covers(m_seat);
          }) / rules.shotsPerPress;
    bool mustEvade = false;
    for (const Contact& contact : m_contacts) {
        const int ticks = contact.isTargeted || ship->isShielded() ? evasionHorizon
                                                                   : contact.ticksToImpact(evasionHorizon);
        mustEvade = mustEvade || (ticks < evasionHorizon && (!contact.canBeShot() || missilesFree == 0));
        if (ticks <= 2 && contact.approach.touchesWithin(4))
            buttons.tap(Key::Hyperspace);
    }

    // The last missile is kept for self-defence.
    m_untilShot = std::max(0, m_untilShot - 1);
    const bool isLast = missilesFree == 1 && rules.missileCount > 1;
    const bool fires = m_untilShot == 0 && missilesFree > 0 && hasSureShot(*ship, rules, isLast)
        && !mustHoldFire(game, *ship);
    if (fires) {
        buttons.tap(Key::Fire);
        m_untilShot = 6;
    }

    const std::optional<Course> errand = m_navigator.steer(game, *ship, m_contacts);
    const Course course = mustEvade ? evade(*ship, rules) : errand.value_or(attack(*ship, rules));
    buttons.set(Key::Left, course.turn < 0 && !fires);
    buttons.set(Key::Right, course.turn > 0 && !fires);
    buttons.set(Key::Thrust, course.thrust);
}

Course ExpertPlayer::attack(const Ship& ship, const Rules& rules) const
{
    const Fixed missileSpeed = perTick(rules.missileSpeed);
    const int range = ticksFromMs(rules.missileLifeMs);
    Course course;
    int leastCost = std::numeric_limits<int>::max();
    for (const Contact& contact : m_contacts) {
        if (contact.isTargeted || !contact.canBeShot())
            continue;
        const Vector aim = contact.approach.lead(missileSpeed);
        const int flight = (aim.length() / missileSpeed).rounded();
        const int costIfFacing = flight / 2 + 3 * contact.ticksToImpact(threatHorizon)
            - (contact.kind == Contact::Kind::Saucer ? 40 : 0);
        if (costIfFacing >= leastCost)
            continue;
        const int error = (Angle::of(aim) - ship.heading()).signedRaw();
        const int cost = costIfFacing + std::abs(error) / turnStep(rules);
        if (cost >= leastCost)
            continue;
        leastCost = cost;
        course.turn = std::clamp(2 * error / turnStep(rules), -1, 1);
        // Flying closer helps with a target that is out of range, or so small that each turn overshoots it.
        course.thrust = course.turn == 0 && ship.body().velocity.isWithin(1)
            && (flight > range
                || (contact.approach.velocity.isWithin(Fixed::ratio(1, 2)) && !aim.isWithin(150)));
    }
    return course;
}

Course ExpertPlayer::evade(const Ship& ship, const Rules& rules) const
{
    constexpr std::array<Course, 3> escapes{{{0, true}, {-1, true}, {1, true}}};
    return std::ranges::max(escapes, {}, [&](Course course) { return ticksSurvived(course, ship, rules); });
}

int ExpertPlayer::ticksSurvived(Course course, const Ship& ship, const Rules& rules) const
{
    constexpr int stride = 4;
    constexpr int burnTicks = 24;
    const Fixed boost = perTick(rules.thrust) * stride / ticksPerSecond;
    Vector moved;
    Vector gained;
    for (int tick = 0; tick < evasionHorizon; tick += stride) {
        if (tick < burnTicks)
            gained = gained
                + (ship.heading() + Angle::fromRaw(course.turn * tick * turnStep(rules))).times(boost);
        for (const Contact& contact : m_contacts) {
            const Approach& now = contact.approach;
            const Approach then{now.offset + now.velocity * tick - moved, now.velocity - gained,
                                now.reach + 4};
            if (!contact.isTargeted && then.touchesWithin(stride))
                return tick;
        }
        moved = moved + gained * stride;
    }
    return evasionHorizon;
}

bool ExpertPlayer::hasSureShot(const Ship& ship, const Rules& rules, bool onlyAtThreats) const
{
    const Vector velocity = ship.heading().times(perTick(rules.missileSpeed));
    return std::ranges::any_of(m_contacts, [&](const Contact& contact) {
        // A saucer changes course every second, so a longer shot at one is a guess.
        const int life = ticksFromMs(rules.missileLifeMs);
        const int flight = contact.kind == Contact::Kind::Saucer ? std::min(life, ticksPerSecond) : life;
        Approach path = contact.fromMissile(velocity);
        // The missile is at the ship's nose two moves from now.
        path.offset = path.offset + contact.approach.velocity * 2 - ship.heading().times(Ship::radius);
        return !contact.isTargeted && contact.kind != Contact::Kind::Hazard && path.touchesWithin(flight)
            && (!onlyAtThreats || contact.ticksToImpact(threatHorizon) < threatHorizon);
    });
}

} // namespace quarters::asteroids
