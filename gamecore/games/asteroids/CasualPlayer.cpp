#include "gamecore/games/asteroids/CasualPlayer.h"

#include <cstdlib>

namespace quarters::asteroids {

void CasualPlayer::act(const Asteroids& game, Buttons& buttons)
{
    const auto* ship = flyers::findOfSeat<Ship>(game.mix(), m_seat);
    if (ship == nullptr)
        return;
    if (--m_untilGlance <= 0)
        glance(game.mix(), *ship, buttons);

    const int error = m_aim ? (*m_aim - ship->heading()).signedRaw() : 0;
    const int step = turnStep(game.mix().rules());
    buttons.set(Key::Left, 2 * error < -step);
    buttons.set(Key::Right, 2 * error > step);
    buttons.set(Key::Thrust, m_thrustLeft > 0);
    m_thrustLeft = std::max(0, m_thrustLeft - 1);
    m_untilShot = std::max(0, m_untilShot - 1);
    if (m_aim && m_untilShot == 0 && std::abs(error) <= step) {
        buttons.tap(Key::Fire);
        m_untilShot = m_random.between(16, 40);
    }
}

void CasualPlayer::glance(const Mix& mix, const Ship& ship, Buttons& buttons)
{
    constexpr int thingsSeenAtAGlance = 5;
    constexpr int horizon = 2 * ticksPerSecond;
    m_untilGlance = m_random.between(10, 18);
    scan(mix, ship, thingsSeenAtAGlance, m_contacts);
    m_aim.reset();
    if (m_contacts.empty())
        return;

    const Contact& target = *std::ranges::min_element(
        m_contacts, {}, [](const Contact& one) { return one.ticksToImpact(horizon); });
    const int danger = target.ticksToImpact(horizon);
    const Angle slip = Angle::degrees(m_random.between(-4, 4));
    m_aim = Angle::of(target.approach.lead(perTick(mix.rules().missileSpeed))) + slip;

    if (danger < 15 && m_random.chance(1, 2))
        buttons.tap(Key::Hyperspace);
    else if (danger == horizon && !target.approach.offset.isWithin(250) && m_random.chance(1, 6))
        m_thrustLeft = m_random.between(8, 20);
}

} // namespace quarters::asteroids
