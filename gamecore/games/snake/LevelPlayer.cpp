#include "gamecore/games/snake/LevelPlayer.h"

#include <algorithm>
#include <tuple>

namespace quarters::snake {

void LevelPlayer::act(const Snake& game, Buttons& buttons)
{
    constexpr int ticksPerPuzzleMove = 12;
    const Racer& own = game.racer(m_seat);
    const bool isPuzzle = game.rules().stepByKey;
    if (isPuzzle ? ++m_ticksWaited % ticksPerPuzzleMove != 0 : !own.movesNextTick())
        return;
    const Direction way = chooseWay(game);
    if (isPuzzle
        || (way != own.steering.heading()
            && (m_turnsPerSlip == 0 || !m_random.chance(own.pace.movesPerSecond(), m_turnsPerSlip))))
        buttons.tap(way);
}

/// m_fill holds the distances from the head.
std::optional<Cell> LevelPlayer::chooseTarget(const Snake& game)
{
    // Fruit that grows again for ever must not keep it from the level's goal.
    const bool isFruitEndless = !game.hasPlacedFruit() && game.rules().isWonByLogic();
    std::vector<ThingSeeker::Target> fruit;
    for (const Cell cell : game.fruit())
        fruit.push_back({.cell = cell, .staleness = isFruitEndless ? 1 : ThingSeeker::stalenessOfAPrize});
    const auto target = m_seeker.choose(game.logic().things, game.racer(m_seat).trail.head(), m_fill, fruit);
    return target ? std::optional(target->cell) : std::nullopt;
}

Direction LevelPlayer::chooseWay(const Snake& game)
{
    const Racer& own = game.racer(m_seat);
    const Maze& maze = own.trail.maze();
    const CellGrid dangers = dangersAround(game.logic().things, maze.arena());
    const auto isSafe = [&](Cell cell) {
        return game.isSafeFor(m_seat, cell) && !(game.rules().stepByKey && own.trail.isBody(cell));
    };
    const auto isOpen = [&](Cell cell) { return isSafe(cell) && !dangers.isFilled(cell); };
    m_fill.run(maze, own.trail.head(), isOpen);
    const std::optional<Cell> target = chooseTarget(game);
    if (target)
        m_fill.runTowards(maze, *target, isOpen);

    const int needed = own.trail.length() + own.growthOwed + 1;
    std::array ways = allDirections;
    m_random.shuffle(ways);
    return std::ranges::min(ways, {}, [&](Direction way) {
        const Cell to = own.trail.ahead(way);
        const bool isReverse = way == opposite(own.steering.heading()) && !game.rules().stepByKey;
        if (isReverse || !isSafe(to))
            return std::tuple(2 + (isReverse ? 1 : 0), 0, false, 0, false);
        m_room.run(maze, to, isSafe, needed);
        // The last steps to a goal may lead into a dead end.
        constexpr int lastSteps = 3;
        const bool mayWin = target && m_fill.distanceTo(to) < lastSteps && game.rules().isWonByLogic()
            && !game.logic().things.isTaken(*target) && !game.hasFruit(*target);
        return std::tuple(dangers.isFilled(to) ? 1 : 0, mayWin ? 0 : std::max(0, needed - m_room.count()),
                          game.snakes().isContested(m_seat, to), target ? m_fill.distanceTo(to) : 0,
                          way != own.steering.heading());
    });
}

} // namespace quarters::snake
