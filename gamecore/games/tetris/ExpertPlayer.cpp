#include "gamecore/games/tetris/ExpertPlayer.h"

#include <algorithm>

namespace quarters::tetris {

namespace {

/// These steps take under a millisecond, so that seven experts leave time to draw a frame.
constexpr int searchStepsPerTick = 150;

} // namespace

void ExpertPlayer::act(const Tetris& game, Buttons& buttons)
{
    if (std::exchange(m_turnNumber, game.turnNumber()) != game.turnNumber())
        beginThinking(game);
    if (m_thinkingTicksLeft) {
        const bool isLastTick = --*m_thinkingTicksLeft <= 0;
        m_planner.think(isLastTick ? std::numeric_limits<int>::max() : searchStepsPerTick);
        if (!isLastTick)
            return;
        m_thinkingTicksLeft.reset();
        m_steering.aimAt(withSlip(game, m_planner.choice(game)));
    }
    if (!m_steering.work(game, buttons)) {
        m_steering.aimAt(quickChoiceFor(game));
        m_steering.work(game, buttons);
    }
}

void ExpertPlayer::beginThinking(const Tetris& game)
{
    if (game.piecesLocked() == 0 && game.rules().players > 1)
        m_planner = Planner(m_random.state());
    const int wanted = std::min(effortCalledFor(game.rules()), m_skill.mostEffort);
    const int effort = std::min(wanted, searchStepsPerTick * std::max(1, ticksToSpare(game) / 3));
    m_planner.begin(game, effort, m_skill.previews);
    m_thinkingTicksLeft
        = effort / searchStepsPerTick + m_random.between(m_pace.thinkingTicks, 3 * m_pace.thinkingTicks / 2);
}

Target ExpertPlayer::withSlip(const Tetris& game, Target target)
{
    if (m_skill.piecesPerSlip == 0 || !m_random.chance(1, m_skill.piecesPerSlip))
        return target;
    const Piece above = target.piece.moved({m_random.chance(1, 2) ? -1 : 1, -target.piece.bottom()});
    return game.well().fits(above) ? Target{game.well().landed(above)} : target;
}

} // namespace quarters::tetris
