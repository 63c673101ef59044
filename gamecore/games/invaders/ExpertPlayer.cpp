#include "gamecore/games/invaders/ExpertPlayer.h"

#include "gamecore/games/invaders/Lookout.h"

#include <cstdlib>
#include <limits>
#include <utility>

namespace quarters::invaders {

void ExpertPlayer::act(const Invaders& game, Buttons& buttons)
{
    const Mix& mix = game.mix();
    const auto* cannon = flyers::findOfSeat<Cannon>(mix, m_seat);
    if (cannon == nullptr || !m_stamina.spend())
        return;
    findFrontLine(mix, m_front);
    keepOwnShare(mix, m_seat, m_front);
    const int here = cannon->body().center().x;
    const Rules& rules = mix.rulesOf(m_seat);
    const Lookout lookout(game, *cannon);
    const int wanted = lookout.errand(m_front).value_or(bestPlace(mix, here) + m_aside);
    steerTo(safePlaceNear(mix, *cannon, wanted, 40, lookout.hazards()), *cannon, rules, buttons);

    // An early press would be remembered, and fire when the shot is no longer sure.
    const auto* rack = mix.find<Rack>();
    const auto aloft = std::ranges::count_if(mix.all<Shot>(),
                                             [this](const Shot& shot) { return shot.owner().covers(m_seat); })
            / rules.shotsPerPress
        + (rack != nullptr && rack->pauseLeft() > 0 && !mix.rules().isCrew() ? 1 : 0);
    if (!hesitates(mix) && aloft < rules.shotCount && (hasSureShot(mix, here) || lookout.hasSureShot())
        && !lookout.mustHoldFire(m_front))
        buttons.tap(Key::Fire);
}

/// A bomb falls from an invader's middle, where it can stop every shot. So when the expert has long hit
/// nothing, it aims to one side and breaks its rhythm. Against a rival it also pauses now and then, or two
/// who take turns would play the same game.
bool ExpertPlayer::hesitates(const Mix& mix)
{
    constexpr int patience = 6 * ticksPerSecond;
    const bool hasHit = std::exchange(m_invadersLeft, mix.all<Invader>().size()) > mix.all<Invader>().size();
    m_ticksSinceHit = hasHit ? 0 : m_ticksSinceHit + 1;
    const bool isStuck = m_ticksSinceHit >= patience && m_ticksSinceHit % (patience / 2) == 0;
    if (isStuck)
        m_aside = m_random.chance(1, 2) ? -sureReach : sureReach;
    else if (const auto* rack = mix.find<Rack>(); hasHit && rack != nullptr && rack->step().x != 0)
        m_aside = 0; // A rack that moves is harder to hit off its middle.
    if (isStuck || (hasHit && mix.rules().sides() > 1 && m_random.chance(1, 4)))
        m_ticksToWait = m_random.between(1, ticksPerSecond / 2);
    m_ticksToWait = std::max(0, m_ticksToWait - 1);
    return m_ticksToWait > 0;
}

int ExpertPlayer::bestPlace(const Mix& mix, int here) const
{
    constexpr int longestWait = 4 * ticksPerSecond;
    const int speed = mix.rulesOf(m_seat).cannonSpeed;
    int best = here;
    int leastCost = std::numeric_limits<int>::max();
    for (const Invader* invader : m_front) {
        const int flight = flightTicksTo(invader->body());
        // The first moment at which the cannon can be under the place where a shot would meet it.
        for (int wait = 0; wait < longestWait; wait += 2 + wait / 8) {
            const Rect body = foresee(*invader, mix, wait + flight);
            const int x = std::clamp(body.center().x, Cannon::leftmost, Cannon::rightmost);
            if (std::abs(x - body.center().x) > 3 || std::abs(x - here) > wait * speed + 3)
                continue;
            const bool isOnFlank = invader == m_front.front() || invader == m_front.back();
            const int urgency = std::max(0, invader->body().y - (screen::shieldRow - 24));
            if (const int cost = wait - (isOnFlank ? 24 : 0) - 3 * urgency; cost < leastCost) {
                leastCost = cost;
                best = x;
            }
            break;
        }
    }
    return best;
}

bool ExpertPlayer::hasSureShot(const Mix& mix, int here) const
{
    const auto isOverhead = [&](const Rect& body) { return std::abs(body.center().x - here) <= sureReach; };
    const auto* saucer = mix.find<Saucer>();
    return (saucer != nullptr && isOverhead(saucer->bodyIn(flightTicksTo(saucer->body()))))
        || std::ranges::any_of(m_front, [&](const Invader* invader) {
               return isOverhead(foresee(*invader, mix, flightTicksTo(invader->body())));
           });
}

} // namespace quarters::invaders
