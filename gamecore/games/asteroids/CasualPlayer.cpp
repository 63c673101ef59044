#include "gamecore/games/asteroids/CasualPlayer.h"

#include <cstdlib>

namespace quarters::asteroids {

void CasualPlayer::act(const Asteroids& game, Buttons& buttons)
{
    const auto* ship = flyers::findOfSeat<Ship>(game.mix(), m_seat);
    if (ship == nullptr)
        return;
    if (--m_untilGlance <= 0)
        glance(game, *ship, buttons);

    const int error = m_aim ? (*m_aim - ship->heading()).signedRaw() : 0;
    const int step = turnStep(game.mix().rulesOf(m_seat));
    const std::optional<Course> errand = m_navigator.steer(game, *ship, m_contacts);
    buttons.set(Key::Left, errand ? errand->turn < 0 : 2 * error < -step);
    buttons.set(Key::Right, errand ? errand->turn > 0 : 2 * error > step);
    buttons.set(Key::Thrust, errand ? errand->thrust : m_thrustLeft > 0);
    m_thrustLeft = std::max(0, m_thrustLeft - 1);
    m_untilShot = std::max(0, m_untilShot - 1);
    if (m_aim && m_untilShot == 0 && std::abs(error) <= step && !mustHoldFire(game, *ship)) {
        buttons.tap(Key::Fire);
        m_untilShot = m_random.between(16, 40);
    }
}

void CasualPlayer::glance(const Asteroids& game, const Ship& ship, Buttons& buttons)
{
    constexpr int thingsSeenAtAGlance = 5;
    constexpr int horizon = 2 * ticksPerSecond;
    m_untilGlance = m_random.between(10, 18);
    scan(game, ship, thingsSeenAtAGlance, m_contacts);
    std::erase_if(m_contacts, [](const Contact& one) { return one.kind == Contact::Kind::Hazard; });
    m_aim.reset();
    if (m_contacts.empty())
        return;

    const Contact& target = *std::ranges::min_element(
        m_contacts, {}, [](const Contact& one) { return one.ticksToImpact(horizon); });
    const int danger = target.ticksToImpact(horizon);
    const Angle slip = Angle::degrees(m_random.between(-4, 4));
    m_aim = Angle::of(target.approach.lead(perTick(game.mix().rulesOf(m_seat).missileSpeed))) + slip;

    if (danger < 15 && m_random.chance(1, 2))
        buttons.tap(Key::Hyperspace);
    else if (danger == horizon && !target.approach.offset.isWithin(250) && m_random.chance(1, 6))
        m_thrustLeft = m_random.between(8, 20);
}

} // namespace quarters::asteroids
