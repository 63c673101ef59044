#include "gamecore/games/snake/ExpertPlayer.h"

namespace quarters::snake {

void ExpertPlayer::act(const Snake& game, Buttons& buttons)
{
    if (!game.racer(m_seat).movesNextTick())
        return;

    // A snake that neither grows nor has a goal could eat for ever, so it stops steering after as many fruit
    // as the board has cells.
    const Rules& rules = game.rules();
    if (rules.growthWait == 0 && rules.fruitGoal == 0 && rules.timeLimitSeconds == 0
        && game.racer(m_seat).tally.fruitEaten >= rules.width * rules.height)
        return;
    if (game.seats() > 1) {
        buttons.tap(m_rival.choose(game));
        return;
    }

    const Trail& trail = game.racer(0).trail;
    if (m_expectedHead != trail.head()) { // This is the first move, or somebody else has steered.
        m_lanePlanner = LanePlanner::fitting(game, m_seed);
        m_movesMade = m_plan.size();
    }
    if (m_movesMade == m_plan.size()) {
        m_plan = m_lanePlanner ? m_lanePlanner->plan(game) : m_fruitPlanner.plan(game);
        m_movesMade = 0;
    }

    const Direction direction = m_plan[m_movesMade++];
    if (direction != game.racer(0).steering.heading())
        buttons.tap(direction);
    m_expectedHead = trail.ahead(direction);
}

} // namespace quarters::snake
