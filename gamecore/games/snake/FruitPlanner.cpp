#include "gamecore/games/snake/FruitPlanner.h"

#include <algorithm>
#include <tuple>

namespace quarters::snake {

std::vector<Direction> FruitPlanner::plan(const Snake& game)
{
    const Future now{game.racer(0).trail, game.racer(0).growthOwed, game.racer(0).steering.heading()};
    m_avoidsDeadEnds = game.hasPlacedFruit() && !game.nextFruitWinsFor(0);
    const int growth = game.rules().growthWait;
    const int patience = 2 * now.trail.length() + 50;

    if (const std::vector<Direction> shortest = wayToFruit(now); !shortest.empty()) {
        const Future fed = now.after(shortest, growth);
        const bool wins = game.nextFruitWinsFor(0);
        // At first it leaves time for the next fruit, in case that falls in its way out.
        const int delay = m_movesWaited < patience ? growth : 0;
        const bool goesStraight = wins || m_movesWaited > 4 * patience || canEscape(fed, delay);
        std::vector<Direction> way = goesStraight ? shortest : detourTo(fed.trail.head(), now, growth, delay);
        if (!way.empty()) {
            m_movesWaited = 0;
            return way;
        }
    }
    if (++m_movesWaited > 5 * patience) // The fruit is out of reach for good: any move will do.
        return {m_random.pick(waysOn(now.heading))};
    return {waitingMove(now, growth)};
}

void FruitPlanner::Future::move(Direction direction, int growthPerFruit)
{
    heading = direction;
    const Cell to = trail.ahead(direction);
    if (trail.at(to) == Trail::fruit)
        growthOwed += growthPerFruit;
    if (growthOwed > 0) {
        --growthOwed;
        trail.grow(to);
    } else {
        trail.slide(to);
    }
}

FruitPlanner::Future FruitPlanner::Future::after(const std::vector<Direction>& way, int growthPerFruit) const
{
    Future later = *this;
    for (const Direction direction : way)
        later.move(direction, growthPerFruit);
    return later;
}

bool FruitPlanner::explore(const Future& future, int delay, const std::function<bool(const Step&)>& isGoal)
{
    const Trail& trail = future.trail;
    const Arena& arena = trail.arena();
    m_seen.assign(arena.slotCount(), false);
    m_steps.assign(1, {.cell = trail.head(), .direction = future.heading});
    for (int from = 0; from < std::ssize(m_steps); ++from) {
        const Step last = m_steps[from];
        for (const Direction direction : waysOn(last.direction)) {
            const Cell to = trail.maze().next(last.cell, direction);
            if (m_seen[arena.slotOf(to)] || trail.at(to) == Trail::wall
                || (trail.isBody(to) && last.time + 1 < future.clearsAt(to) + delay))
                continue;
            m_seen[arena.slotOf(to)] = true;
            m_steps.push_back({to, last.time + 1, from, direction});
            if (isGoal(m_steps.back()))
                return true;
        }
    }
    return false;
}

std::vector<Direction> FruitPlanner::wayToFruit(const Future& now, std::optional<Cell> orTo)
{
    std::vector<Direction> way;
    const auto isGoal = [&](const Step& step) {
        if (now.trail.at(step.cell) != Trail::fruit)
            return step.cell == orTo;
        return !m_avoidsDeadEnds || !now.trail.maze().isDeadEnd(step.cell);
    };
    if (explore(now, 0, isGoal)) {
        for (int step = static_cast<int>(m_steps.size()) - 1; step != 0; step = m_steps[step].parent)
            way.push_back(m_steps[step].direction);
        std::ranges::reverse(way);
    }
    return way;
}

std::vector<Direction> FruitPlanner::detourTo(Cell fruit, const Future& now, int growthPerFruit, int delay)
{
    constexpr int reach = 8;
    Cell waypoint = fruit;
    waypoint.x += m_random.between(-reach, reach);
    waypoint.y += m_random.between(-reach, reach);
    if (!now.trail.arena().contains(waypoint) || now.trail.at(waypoint) != Trail::empty)
        return {};

    std::vector<Direction> way = wayToFruit(now, waypoint);
    const Future halfway = now.after(way, growthPerFruit);
    if (halfway.trail.head() != waypoint)
        return {};
    const std::vector<Direction> rest = wayToFruit(halfway);
    if (rest.empty() || !canEscape(halfway.after(rest, growthPerFruit), delay))
        return {};
    way.insert(way.end(), rest.begin(), rest.end());
    return way;
}

bool FruitPlanner::canEscape(const Future& future, int delay)
{
    // Once the head is where the body has been, it can follow the tail for ever.
    return explore(future, delay, [&](const Step& step) { return future.trail.isBody(step.cell); });
}

Direction FruitPlanner::waitingMove(const Future& now, int growthPerFruit)
{
    Direction best = now.heading;
    std::tuple<int, int> bestMerit;
    for (const Direction direction : waysOn(now.heading)) {
        const Arena& arena = now.trail.arena();
        const Cell to = now.trail.ahead(direction);
        if (now.trail.at(to) == Trail::wall || (now.trail.isBody(to) && now.clearsAt(to) > 1))
            continue;
        Future next = now;
        next.move(direction, growthPerFruit);

        const int room = canEscape(next, 0) ? arena.slotCount() : static_cast<int>(m_steps.size());
        const auto sidesCovered = static_cast<int>(std::ranges::count_if(
            allDirections, [&](Direction side) { return next.trail.blocks(arena.next(to, side)); }));
        // The long way to the tail, close along the body, gathers the free cells in one place.
        const int neatness = 4 * (m_steps.back().time + sidesCovered);
        const int noise = m_random.below(5);
        if (const std::tuple merit(room, neatness + noise); merit > bestMerit) {
            bestMerit = merit;
            best = direction;
        }
    }
    return best;
}

} // namespace quarters::snake
