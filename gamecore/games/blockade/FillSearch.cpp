#include "gamecore/games/blockade/FillSearch.h"

#include <algorithm>

namespace quarters::blockade {

void FillSearch::begin(Scene scene)
{
    m_scene = std::move(scene);
    m_horizon = 2400 / m_scene.grid.words(); // A descent then takes about as long in any scene.
    m_bound = m_chambers.reachAlone(m_scene.grid, m_scene.free, m_scene.heads[0]).length;
    m_bestLength = 0;
    m_descents = 0;

    // The first move of the best way has been made. Keep as much of the rest as is still open.
    for (std::size_t i = 1; i < m_best.size() && std::ssize(m_way) < m_horizon && canGo(m_best[i]); ++i)
        go(m_best[i]);
    m_best = m_way;
    while (!m_way.empty())
        goBack();
}

void FillSearch::resume(Effort& effort)
{
    while (m_bestLength < m_bound && m_scene.moves.size() > 1 && !effort.isSpent()) {
        int kept = static_cast<int>(m_best.size());
        if (m_descents > 0)
            kept = m_descents % 2 == 1 ? 0 : m_random.below(kept + 1);
        for (int i = 0; i < kept; ++i)
            go(m_best[i]);

        const int bound = kept + m_chambers.reachAlone(m_scene.grid, m_scene.free, m_scene.heads[0]).length;
        effort.spend(kept + m_chambers.takeSteps());
        m_nodesLeft = 2 * std::min(m_bound, m_horizon) + 4 * m_descents++;
        descend(bound, effort);
        if (kept == 0 && m_nodesLeft > 0 && !effort.isSpent()) // The search was complete.
            m_bound = m_bestLength;
        while (!m_way.empty())
            goBack();
    }
    if (m_best.empty())
        m_best = {choice()};
}

void FillSearch::descend(int bound, Effort& effort)
{
    const auto length = static_cast<int>(m_way.size());
    const int worth = length >= m_horizon ? bound : length;
    if (worth > m_bestLength) {
        m_bestLength = worth;
        m_best = m_way;
    }
    if (bound <= m_bestLength || effort.isSpent())
        return;

    --m_nodesLeft;
    for (const Option& option : rankedOptions(effort)) {
        if (std::min(bound, option.bound) <= m_bestLength || m_nodesLeft <= 0)
            return;
        go(option.direction);
        descend(std::min(bound, option.bound), effort);
        goBack();
    }
}

std::array<FillSearch::Option, 4> FillSearch::rankedOptions(Effort& effort)
{
    std::array<Option, 4> options;
    for (const Direction direction : allDirections) {
        if (!canGo(direction))
            continue;
        go(direction);
        const Reach reach = m_chambers.reachAlone(m_scene.grid, m_scene.free, m_scene.heads[0]);
        const int bound = static_cast<int>(m_way.size()) + reach.length;
        const auto exits = static_cast<int>(
            std::ranges::count_if(allDirections, [&](Direction way) { return canGo(way); }));
        goBack();
        // The longest way comes first, and then the one that keeps closest to the walls. Noise varies the
        // descents.
        const int noise = m_random.below(m_descents > 1 ? 20 : 16);
        options[static_cast<int>(direction)]
            = {direction, bound, (128 * bound - 16 * exits + noise) * 4 + static_cast<int>(direction)};
    }
    effort.spend(m_chambers.takeSteps());
    std::ranges::sort(options, std::greater(), &Option::rank);
    return options;
}

bool FillSearch::canGo(Direction direction) const
{
    if (m_way.empty())
        return std::ranges::find(m_scene.moves, direction) != m_scene.moves.end();
    return m_scene.free.has(m_scene.grid.next(m_scene.heads[0], direction));
}

void FillSearch::go(Direction direction)
{
    m_scene.heads[0] = m_scene.grid.next(m_scene.heads[0], direction);
    m_scene.free.flip(m_scene.heads[0]);
    m_way.push_back(direction);
}

void FillSearch::goBack()
{
    m_scene.free.flip(m_scene.heads[0]);
    m_scene.heads[0] = m_scene.grid.next(m_scene.heads[0], opposite(m_way.back()));
    m_way.pop_back();
}

} // namespace quarters::blockade
