#include "gamecore/games/snake/LevelPlayer.h"

#include <algorithm>
#include <tuple>

namespace quarters::snake {

namespace {

bool isThere(const GridThing& thing)
{
    return thing.state == GridThing::State::Present || thing.state == GridThing::State::Warning;
}

/// The cells that a sentence makes fatal, and those that a moving killer could enter before the snake moves
/// again.
CellGrid dangersAround(const GridLogic& level, const Arena& arena)
{
    CellGrid dangers(arena.width, arena.height);
    for (const GridThing& thing : level.things.all()) {
        const logic::Kind& kind = level.things.kindOf(thing);
        const bool roams = kind.touch == logic::Touch::Deadly && kind.motion != logic::Motion::Still;
        if (!isThere(thing) || !(roams || kind.losesIfTouched))
            continue;
        const int margin = roams ? 1 : 0;
        level.things.allCells(thing.cell - Cell{margin, margin}, kind.size + 2 * margin, [&](Cell cell) {
            dangers.setFilled(cell, true);
            return true;
        });
    }
    return dangers;
}

} // namespace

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
            && !(m_turnsPerSlip > 0 && m_random.chance(own.pace.movesPerSecond(), m_turnsPerSlip))))
        buttons.tap(way);
}

/// m_fill holds the distances from the head. Things that stay when touched take turns, so that it does not
/// sit on one checkpoint for ever.
std::optional<Cell> LevelPlayer::chooseTarget(const Snake& game)
{
    const Racer& own = game.racer(m_seat);
    std::optional<Cell> best;
    std::pair<std::int64_t, int> least;
    const auto consider = [&](Cell cell, std::int64_t staleness) {
        const std::pair cost(staleness, m_fill.distanceTo(cell));
        if (cost.second != FloodFill::unreached && cost.second > 0 && (!best || cost < least)) {
            best = cell;
            least = cost;
        }
    };
    const GridThings& things = game.logic().things;
    for (const GridThing& thing : things.all()) {
        if (isThere(thing) && things.covers(thing, own.trail.head()))
            m_lastOn[thing.kind] = own.tally.moves + 1;
    }
    for (const GridThing& thing : things.all()) {
        if (const logic::Kind& kind = things.kindOf(thing); isThere(thing) && kind.isWanted)
            consider(thing.cell, kind.touch == logic::Touch::Collect ? -2 : m_lastOn[thing.kind]);
    }
    // Fruit that grows again for ever must not keep it from the level's goal.
    const bool isFruitEndless = !game.hasPlacedFruit() && game.rules().isWonByLogic();
    for (const Cell cell : game.fruit())
        consider(cell, isFruitEndless ? 1 : -2);
    return best;
}

Direction LevelPlayer::chooseWay(const Snake& game)
{
    const Racer& own = game.racer(m_seat);
    const Maze& maze = own.trail.maze();
    const CellGrid dangers = dangersAround(game.logic(), maze.arena());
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
