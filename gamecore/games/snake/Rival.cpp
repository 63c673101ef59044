#include "gamecore/games/snake/Rival.h"

#include <algorithm>
#include <tuple>

namespace quarters::snake {

Direction Rival::choose(const Snake& game)
{
    const Racer& own = game.racer(m_seat);
    const Maze& maze = own.trail.maze();
    const auto isSafe = [&](Cell cell) { return game.isSafeFor(m_seat, cell); };
    const std::optional<Cell> fruit = chooseFruit(game);
    if (fruit)
        m_fromFruit.runTowards(maze, *fruit, isSafe);
    const int needed = 2 * (own.trail.length() + own.growthOwed + game.rules().growthWait);
    const bool isWary = m_random.chance(49, 50); // Always giving way, two would circle one fruit for ever.

    const Direction ahead = own.steering.heading();
    return std::ranges::min({ahead, turnedLeft(ahead), turnedRight(ahead)}, {}, [&](Direction way) {
        const Cell to = own.trail.ahead(way);
        if (!isSafe(to))
            return std::tuple(needed + 1, true, 0);
        m_room.run(maze, to, isSafe, needed);
        return std::tuple(std::max(0, needed - m_room.count()),
                          isWary && game.snakes().isContested(m_seat, to),
                          fruit ? m_fromFruit.distanceTo(to) : 0);
    });
}

std::optional<Cell> Rival::chooseFruit(const Snake& game)
{
    if (game.fruit().empty())
        return std::nullopt;
    Cells heads{game.racer(m_seat).trail.head()};
    for (int seat = 0; seat < game.seats(); ++seat) {
        if (seat != m_seat && game.racer(seat).isOnBoard())
            heads.push_back(game.racer(seat).trail.head());
    }
    m_territory.share(game.snakes().maze(), heads, [&](Cell cell) { return game.isSafeFor(m_seat, cell); });
    return std::ranges::min(game.fruit(), {}, [this](Cell cell) {
        const bool isOwn = m_territory.ownerOf(cell) == 0;
        return std::pair(!isOwn, isOwn ? m_territory.distanceTo(cell) : -m_territory.distanceTo(cell));
    });
}

} // namespace quarters::snake
