#include "gamecore/games/snake/LanePlanner.h"

#include <algorithm>
#include <limits>

namespace quarters::snake {

namespace {

constexpr int costOfAMove = 1;
constexpr int costOfAMiddle = 5;
constexpr int costOfACorner = 10;
constexpr int costOfTheBorder = 5;
constexpr int longestDetour = 12;
/// A snake waits for its tail by coming to a cell again later, so a cell can have many nodes. Each cell gets
/// an equal share of this number.
constexpr int nodesInASearch = 60'000;

} // namespace

std::optional<LanePlanner> LanePlanner::fitting(const Snake& game, std::uint64_t seed)
{
    const Rules& rules = game.rules();
    if (rules.width % 2 != 0 || rules.height % 2 != 0 || !rules.walls.filledCells().empty())
        return std::nullopt;
    for (const bool evenRowsRunRight : {true, false}) {
        LanePlanner planner(Lanes(rules.arena(), evenRowsRunRight), seed);
        const auto& exits = planner.m_lanes.exits(planner.m_lanes.numberOf(game.racer(0).trail.head()));
        if (std::ranges::count(exits, game.racer(0).steering.heading(), &Lanes::Exit::direction) > 0
            && planner.traceBody(game))
            return planner;
    }
    return std::nullopt;
}

bool LanePlanner::traceBody(const Snake& game)
{
    const Trail& trail = game.racer(0).trail;
    m_length = trail.length();
    m_growthOwed = game.racer(0).growthOwed;
    m_fruitMakesGrow = game.rules().growthWait > 0;
    m_touches.assign(m_lanes.postCount(), {.time = -m_length});

    Cell cell = trail.tail();
    for (int time = 1 - m_length;; ++time) {
        const int number = m_lanes.numberOf(cell);
        for (const int post : m_lanes.posts(number))
            m_touches[post] = {time, number};
        if (time == 0)
            return true;

        const auto& exits = m_lanes.exits(number);
        const auto exit = std::ranges::find_if(exits, [&](const Lanes::Exit& way) {
            const Cell to = cell + offset(way.direction);
            return trail.isBody(to) && trail.placeFromTail(to) == time + m_length;
        });
        if (exit == exits.end())
            return false;
        if (exit->post != Lanes::none && m_touches[exit->post].cell != Lanes::none
            && m_touches[exit->post].cell != exit->oncoming)
            return false;
        cell = cell + offset(exit->direction);
    }
}

std::vector<Direction> LanePlanner::plan(const Snake& game)
{
    traceBody(game);
    // Now and then the search gives up every way too soon. Any safe way then leads to a fresh start.
    const std::optional<int> found = search(game);
    const int goal = found ? *found : m_random.between(1, static_cast<int>(m_nodes.size()) - 1);

    std::vector<Direction> moves;
    for (int node = goal; node != 0; node = m_nodes[node].parent)
        moves.push_back(m_nodes[node].direction);
    std::ranges::reverse(moves);
    return moves;
}

std::optional<int> LanePlanner::search(const Snake& game)
{
    m_nodes.assign(1, {.cell = m_lanes.numberOf(game.racer(0).trail.head())});
    m_latestNode.assign(m_lanes.cellCount(), 0);
    m_visits.assign(m_lanes.cellCount(), 0);
    m_hasFruit.assign(m_lanes.cellCount(), false);
    for (const Cell fruit : game.fruit())
        m_hasFruit[m_lanes.numberOf(fruit)] = true;

    std::optional<int> goal;
    int deadline = std::numeric_limits<int>::max();
    for (int node = 0; node < std::ssize(m_nodes) && m_nodes[node].time <= deadline; ++node) {
        if (m_hasFruit[m_nodes[node].cell]) {
            deadline = std::min(deadline, m_nodes[node].time + longestDetour);
            if (!goal || m_nodes[node].cost < m_nodes[*goal].cost)
                goal = node;
        } else {
            for (const Lanes::Exit& exit : m_lanes.exits(m_nodes[node].cell))
                extend(node, exit);
        }
    }
    return goal;
}

void LanePlanner::extend(int from, const Lanes::Exit& exit)
{
    if (exit.to == Lanes::none)
        return;
    // Only the cheapest way to a cell at a time is kept.
    const int time = m_nodes[from].time + 1;
    const bool isReachedAlready = m_nodes[m_latestNode[exit.to]].time == time;
    if (!isReachedAlready && m_visits[exit.to] * m_lanes.cellCount() > nodesInASearch)
        return;

    int cost = m_nodes[from].cost + costOfAMove;
    if (exit.post == Lanes::none) {
        cost += costOfTheBorder;
    } else {
        const Touch touch = lastTouch(from, exit.post);
        const bool tailWaits = m_hasFruit[exit.to] && m_fruitMakesGrow;
        if (touch.time < tailAt(tailWaits ? time - 1 : time))
            cost += m_lanes.isMiddle(exit.post) ? costOfAMiddle : costOfACorner;
        else if (touch.cell != exit.oncoming)
            return;
    }
    if (isReachedAlready && m_nodes[m_latestNode[exit.to]].cost <= cost)
        return;

    Node node{exit.to, time, from, cost, exit.direction, m_nodes[from].mayHaveTouched};
    for (const int post : m_lanes.posts(exit.to))
        node.mayHaveTouched.set(post % node.mayHaveTouched.size());
    if (isReachedAlready) {
        m_nodes[m_latestNode[exit.to]] = node;
    } else {
        ++m_visits[exit.to];
        m_latestNode[exit.to] = static_cast<int>(m_nodes.size());
        m_nodes.push_back(node);
    }
}

LanePlanner::Touch LanePlanner::lastTouch(int node, int post) const
{
    for (; m_nodes[node].mayHaveTouched[post % m_nodes[node].mayHaveTouched.size()];
         node = m_nodes[node].parent) {
        if (const auto& posts = m_lanes.posts(m_nodes[node].cell); posts[0] == post || posts[1] == post)
            return {m_nodes[node].time, m_nodes[node].cell};
    }
    return m_touches[post];
}

} // namespace quarters::snake
