#include "gamecore/games/invaders/CasualPlayer.h"

#include "gamecore/games/invaders/Lookout.h"

#include <cstdlib>

namespace quarters::invaders {

void CasualPlayer::act(const Invaders& game, Buttons& buttons)
{
    const auto* cannon = flyers::findOfSeat<Cannon>(game.mix(), m_seat);
    if (cannon == nullptr)
        return;
    if (--m_untilGlance <= 0)
        glance(game, *cannon, buttons);
    steerTo(m_goal, *cannon, game.mix().rulesOf(m_seat), buttons);
}

void CasualPlayer::glance(const Invaders& game, const Cannon& cannon, Buttons& buttons)
{
    const Mix& mix = game.mix();
    const Lookout lookout(game, cannon);
    m_untilGlance = m_random.between(8, 16);
    const int here = cannon.body().center().x;
    findFrontLine(mix, m_front);
    keepOwnShare(mix, m_seat, m_front);
    m_goal = here;
    bool fires = lookout.hasSureShot();
    if (!m_front.empty()) {
        const Invader* target = std::ranges::min(m_front, {}, [&](const Invader* invader) {
            return std::abs(invader->body().center().x - here) - invader->body().y;
        });
        m_goal = foresee(*target, mix, flightTicksTo(target->body())).center().x + m_random.between(-4, 4);
        fires = fires || std::abs(m_goal - here) <= 8;
    }
    if (fires && !lookout.mustHoldFire(m_front))
        buttons.tap(Key::Fire);
    m_goal = lookout.errand(m_front).value_or(m_goal);
    if (m_random.chance(7, 8))
        m_goal = safePlaceNear(mix, cannon, m_goal, 32, lookout.hazards());
}

} // namespace quarters::invaders
