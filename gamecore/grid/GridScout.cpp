#include "gamecore/grid/GridScout.h"

#include <algorithm>

namespace quarters {

namespace {

/// Whether the first snake's head could enter that cell with its move of that number, if no other snake
/// moved.
bool isOpenAtMove(std::span<const GridSnake* const> snakes, Cell cell, int move, int growthPeriod)
{
    const GridSnake& own = *snakes.front();
    if (own.trail.blocks(cell)) {
        const int cellsLeft = move - own.growthOwed - (growthPeriod > 0 ? move / growthPeriod + 1 : 0);
        if (own.trail.isWall(cell) || own.trail.placeFromTail(cell) >= cellsLeft)
            return false;
    }
    return std::ranges::none_of(snakes.subspan(1),
                                [cell](const GridSnake* rival) { return rival->covers(cell); });
}

std::uint64_t hashOfBody(const Trail& trail)
{
    constexpr std::uint64_t factor = 31;
    std::uint64_t hash = 0;
    for (const std::uint16_t value : trail.values())
        hash = hash * factor + (value < Trail::wall ? 1 : 0);
    return hash;
}

} // namespace

void addSnakeSteps(const Steering& steering, int movesPerSecond, std::vector<ActionMove>& moves)
{
    constexpr int longestWait = 4 * ticksPerSecond;
    const int halfWay = std::max(0, (ticksPerSecond / movesPerSecond - 3) / 2);
    moves.push_back({.mostTicks = longestWait});
    for (const Direction turn : {turnedLeft(steering.last()), turnedRight(steering.last())})
        moves.push_back({{Press::of(turn, halfWay)}, longestWait});
}

void lookAtGrid(const GridLogic& logic, std::span<const GridSnake* const> snakes, Sight& sight)
{
    sight.sentences = &logic.interpreter;
    sight.builtInCounts[wallKind] = logic.things.count(wallKind);
    for (const GridThing& thing : logic.things.all()) {
        if (thing.isVisible())
            sight.things.push_back({thing.kind, thing.cell});
    }
    const GridSnake& own = *snakes.front();
    sight.place = Hash()
                      .add(own.trail.head().x)
                      .add(own.trail.head().y)
                      .add(static_cast<int>(own.steering.last()))
                      .value();
    Hash detail;
    for (const GridSnake* snake : snakes)
        detail.add(hashOfBody(snake->trail)).add(snake->trail.arena().slotOf(snake->trail.head()));
    sight.detail = detail.value();
}

std::size_t bytesOfGrid(const GridLogic& logic, const Arena& arena, int seats)
{
    constexpr std::size_t perSnake = 1024;
    constexpr int commonMaps = 5;
    const int maps = logic.isActive() ? commonMaps + logic.interpreter.program().maps : 0;
    return seats * perSnake + (seats + maps) * sizeof(std::uint16_t) * arena.slotCount()
        + 2 * sizeof(GridThing) * logic.things.all().size();
}

int GridScout::markThings(const GridLogic& logic, const Arena& arena, const Sight& sight)
{
    m_marks.assign(arena.slotCount(), 0);
    int wanted = 0;
    for (const SeenThing& thing : sight.things) {
        const logic::Kind* kind = logic.isActive() ? &logic.interpreter.program().kinds[thing.kind] : nullptr;
        // Whatever moves will be elsewhere by the time that the snake is there.
        const bool isFatal = kind != nullptr && kind->motion == logic::Motion::Still
            && (kind->touch == logic::Touch::Deadly || (kind->losesIfTouched && !thing.isWanted));
        const bool blocks = isFatal || (kind != nullptr && kind->isObstacle());
        wanted += thing.isWanted ? 1 : 0;
        logic.things.allCells(thing.cell, kind != nullptr ? kind->size : 1, [&](Cell cell) {
            if (arena.contains(cell))
                m_marks[arena.slotOf(cell)]
                    |= static_cast<std::uint8_t>((thing.isWanted ? Wanted : 0) | (blocks ? Fatal : 0));
            return true;
        });
    }
    return wanted;
}

bool GridScout::enter(Step step, std::uint8_t& mark, Report& report)
{
    const bool isWanted = (mark & Wanted) != 0;
    if (isWanted && !report.distance)
        report.distance = step.distance;
    if ((mark & Fatal) != 0)
        return false;
    report.wantedOutOfReach -= isWanted ? 1 : 0;
    mark |= Reached;
    m_steps.push_back(step);
    return true;
}

GridScout::Report GridScout::scout(const GridLogic& logic, std::span<const GridSnake* const> snakes,
                                   const Sight& sight, Question question)
{
    const GridSnake& own = *snakes.front();
    const Maze& maze = own.trail.maze();
    Report report{.wantedOutOfReach = markThings(logic, maze.arena(), sight)};
    const bool seeks = report.wantedOutOfReach > 0;
    if ((m_marks[maze.arena().slotOf(own.trail.head())] & Wanted) != 0)
        report.distance = 0;

    m_marks[maze.arena().slotOf(own.trail.head())] |= Reached; // A snake cannot turn round on the spot.
    m_steps.assign(1, {own.trail.head()});
    for (std::size_t next = 0; next < m_steps.size(); ++next) {
        if (std::ssize(m_steps) > question.roomNeeded && (report.distance || !seeks))
            break;
        const auto [from, distance] = m_steps[next];
        int waysOn = 0;
        for (const Direction way : allDirections) {
            const Cell to = maze.next(from, way);
            std::uint8_t& mark = m_marks[maze.arena().slotOf(to)];
            if ((mark & Reached) != 0) {
                ++waysOn;
                continue;
            }
            if ((next == 0 && way == opposite(own.steering.last()))
                || !isOpenAtMove(snakes, to, distance + 1, question.growthPeriod))
                continue;
            waysOn += enter({to, distance + 1}, mark, report) ? 1 : 0;
        }
        if (distance > 1 && waysOn == 1 && (m_marks[maze.arena().slotOf(from)] & Wanted) != 0)
            ++report.wantedInDeadEnds;
    }
    report.room = static_cast<int>(m_steps.size()) - 1;
    report.wantedOutOfReach = std::max(0, report.wantedOutOfReach);
    return report;
}

} // namespace quarters
