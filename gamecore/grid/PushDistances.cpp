#include "gamecore/grid/PushDistances.h"

#include <algorithm>

namespace quarters {

std::optional<int> PushDistances::between(Cell from, Cell to, const Trail& trail, const GridThings& things)
{
    constexpr std::size_t mostGoals = 64;
    const Arena& arena = trail.arena();
    if (!arena.contains(from) || !arena.contains(to))
        return std::nullopt;
    if (!m_isChecked)
        checkGround(trail, things);
    if (m_distancesByGoal.size() > mostGoals)
        m_distancesByGoal.clear();
    std::vector<int>& distances = m_distancesByGoal[arena.slotOf(to)];
    if (distances.empty())
        distances = distancesTo(to, arena);
    const int distance = distances[arena.slotOf(from)];
    return distance != unreached ? std::optional(distance) : std::nullopt;
}

void PushDistances::checkGround(const Trail& trail, const GridThings& things)
{
    m_scratch.resize(trail.values().size());
    std::ranges::transform(trail.values(), m_scratch.begin(),
                           [](std::uint16_t value) { return static_cast<char>(value == Trail::wall); });
    for (const GridThing& thing : things.all()) {
        const logic::Kind& kind = things.kindOf(thing);
        if (!thing.isVisible() || kind.touch != logic::Touch::Solid || kind.motion != logic::Motion::Still)
            continue;
        things.allCells(thing.cell, kind.size, [&](Cell cell) {
            if (trail.arena().contains(cell))
                m_scratch[trail.arena().slotOf(cell)] = 1;
            return true;
        });
    }
    if (m_scratch != m_isBlocked) {
        m_isBlocked = m_scratch;
        m_distancesByGoal.clear();
    }
    m_isChecked = true;
}

/// It goes backwards from the goal. Each push needs a free cell for the thing, and one behind it for the
/// head.
std::vector<int> PushDistances::distancesTo(Cell goal, const Arena& arena) const
{
    const auto isFree
        = [&](Cell cell) { return arena.contains(cell) && m_isBlocked[arena.slotOf(cell)] == 0; };
    std::vector<int> distances(arena.slotCount(), unreached);
    distances[arena.slotOf(goal)] = 0;
    Cells queue{goal};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell to = queue[next];
        for (const Direction back : allDirections) {
            const Cell from = arena.next(to, back);
            if (isFree(from) && isFree(arena.next(from, back))
                && distances[arena.slotOf(from)] == unreached) {
                distances[arena.slotOf(from)] = distances[arena.slotOf(to)] + 1;
                queue.push_back(from);
            }
        }
    }
    return distances;
}

} // namespace quarters
