#include "gamecore/games/snake/CasualPlayer.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace quarters::snake {

void CasualPlayer::act(const Snake& game, Buttons& buttons)
{
    if (!game.pace().movesNextTick())
        return;
    chooseFruit(game);
    const Direction direction = bestDirection(game);
    if (direction == game.heading())
        return;

    // One turn in twenty is late at the default speed.
    constexpr int alwaysLateAt = 300;
    if (!m_random.chance(game.pace().movesPerSecond(), alwaysLateAt))
        buttons.tap(direction);
}

void CasualPlayer::chooseFruit(const Snake& game)
{
    const Trail& trail = game.trail();
    if (game.fruit().empty() || (m_target && trail.at(*m_target) == Trail::fruit))
        return;
    const auto isFloor = [&](Cell cell) { return trail.at(cell) != Trail::wall; };
    if (game.hasPlacedFruit()) { // A person sees the way through a maze, and keeps a dead end for last.
        m_glance.run(trail.maze(), trail.head(), isFloor);
        m_target = std::ranges::min(game.fruit(), {}, [&](Cell cell) {
            return std::pair(trail.maze().isDeadEnd(cell), m_glance.distanceTo(cell));
        });
    } else {
        m_target = std::ranges::min(game.fruit(), {}, [head = trail.head()](Cell cell) {
            return std::abs(cell.x - head.x) + std::abs(cell.y - head.y);
        });
    }
    m_fromTarget.runTowards(trail.maze(), *m_target, isFloor);
}

Direction CasualPlayer::bestDirection(const Snake& game)
{
    const Direction ahead = game.heading();
    const auto drawbacks = [&](Direction direction) {
        const Cell cell = game.trail().ahead(direction);
        const bool crashes = !game.isSafe(cell);
        const bool isLastDash = game.nextFruitWins() && m_target
            && m_fromTarget.distanceTo(cell) < m_fromTarget.distanceTo(game.trail().head());
        return std::tuple(crashes, !crashes && !isLastDash && looksCramped(game, cell),
                          m_target ? m_fromTarget.distanceTo(cell) : 0);
    };

    Direction best = ahead;
    auto least = drawbacks(ahead);
    for (const Direction turn : {turnedLeft(ahead), turnedRight(ahead)}) {
        if (const auto found = drawbacks(turn); found < least) {
            least = found;
            best = turn;
        }
    }
    return best;
}

bool CasualPlayer::looksCramped(const Snake& game, Cell cell)
{
    constexpr int cellsSeenAtAGlance = 24;
    const int needed = std::min(game.trail().length(), cellsSeenAtAGlance);
    m_glance.run(game.trail().maze(), cell, [&](Cell other) { return game.isSafe(other); }, needed);
    return m_glance.count() < needed;
}

} // namespace quarters::snake
