#include "gamecore/games/snake/CasualPlayer.h"

#include <algorithm>
#include <tuple>

namespace quarters::snake {

void CasualPlayer::act(const Snake& game, Buttons& buttons)
{
    if (!game.racer(m_seat).movesNextTick())
        return;
    chooseFruit(game);
    const Direction direction = bestDirection(game);
    if (direction == game.racer(m_seat).steering.heading())
        return;

    if (!m_random.chance(game.racer(m_seat).pace.movesPerSecond(), turnsPerSlip))
        buttons.tap(direction);
}

void CasualPlayer::chooseFruit(const Snake& game)
{
    const Trail& trail = game.racer(m_seat).trail;
    if (game.fruit().empty() || (m_target && trail.at(*m_target) == Trail::fruit))
        return;
    const auto isFloor = [&](Cell cell) { return trail.at(cell) != Trail::wall; };
    if (game.hasPlacedFruit()) { // A person sees the way through a maze, and keeps a dead end for last.
        m_glance.run(trail.maze(), trail.head(), isFloor);
        m_target = std::ranges::min(game.fruit(), {}, [&](Cell cell) {
            return std::pair(trail.maze().isDeadEnd(cell), m_glance.distanceTo(cell));
        });
    } else {
        m_target = std::ranges::min(game.fruit(), {},
                                    [head = trail.head()](Cell cell) { return stepsBetween(cell, head); });
    }
    m_fromTarget.runTowards(trail.maze(), *m_target, isFloor);
}

Direction CasualPlayer::bestDirection(const Snake& game)
{
    const Direction ahead = game.racer(m_seat).steering.heading();
    // Two snakes that always gave way would circle one fruit for ever.
    const bool isWary = game.seats() > 1 && m_random.chance(9, 10);
    const auto drawbacks = [&](Direction direction) {
        const Cell cell = game.racer(m_seat).trail.ahead(direction);
        const bool crashes = !game.isSafeFor(m_seat, cell);
        const bool isLastDash = game.nextFruitWinsFor(m_seat) && m_target
            && m_fromTarget.distanceTo(cell) < m_fromTarget.distanceTo(game.racer(m_seat).trail.head());
        return std::tuple(crashes, !crashes && !isLastDash && looksCramped(game, cell),
                          !crashes && isWary && game.snakes().isContested(m_seat, cell),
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
    const int needed = std::min(game.racer(m_seat).trail.length(), cellsSeenAtAGlance);
    m_glance.run(
        game.racer(m_seat).trail.maze(), cell, [&](Cell other) { return game.isSafeFor(m_seat, other); },
        needed);
    return m_glance.count() < needed;
}

} // namespace quarters::snake
