#include "gamecore/games/blockade/Rooms.h"

#include <algorithm>

namespace quarters::blockade {

void Rooms::survey(const Round& round)
{
    m_round = &round;
    m_arena = round.arena();
    // Labels know only the trails and the cells side by side. And a one-way portal can make a room larger
    // from one door than from another.
    m_usesLabels = !round.maze().hasPortals() && !m_arena.wraps && !round.logic().isActive();
    if (!m_usesLabels)
        return;
    m_sizes.clear();
    m_labels.assign(m_arena.slotCount(), uncounted);
    for (int seat = 0; seat < round.seats(); ++seat) {
        const std::span values
            = round.snakes()[seat].isOnBoard() ? round.trail(seat).values() : std::span<const Label>();
        for (std::size_t slot = 0; slot < values.size(); ++slot)
            m_labels[slot] = values[slot] > Trail::wall ? m_labels[slot] : taken;
    }
    for (int seat = 0; seat < round.seats(); ++seat) {
        if (const Cell tail = round.trail(seat).tail(); round.isFree(tail))
            m_labels[m_arena.slotOf(tail)] = uncounted;
    }
}

int Rooms::sizeAround(Cell cell)
{
    if (!m_usesLabels) {
        m_flood.run(m_round->maze(), cell, [this](Cell other) { return m_round->isFree(other); }, plenty);
        return std::min(m_flood.count(), plenty);
    }
    const int slot = m_arena.slotOf(cell);
    if (m_labels[slot] == uncounted)
        m_sizes.push_back(count(slot, static_cast<Label>(firstRoom + m_sizes.size())));
    return m_sizes[m_labels[slot] - firstRoom];
}

bool Rooms::touches(Cell inside, Cell cell) const
{
    return std::ranges::any_of(allDirections, [&](Direction side) {
        if (!m_usesLabels)
            return m_flood.distanceTo(m_round->maze().next(cell, side)) != FloodFill::unreached;
        return m_labels[m_arena.slotOf(cell + offset(side))] == m_labels[m_arena.slotOf(inside)];
    });
}

int Rooms::count(int start, Label room)
{
    const int row = m_arena.slotOf({0, 1}) - m_arena.slotOf({0, 0});
    m_queue.resize(plenty + allDirections.size());
    m_queue[0] = start;
    m_labels[start] = room;
    int found = 1;
    for (int next = 0; next < found && found < plenty; ++next) {
        // This has no branches, which the processor would mispredict at every wall. It may overwrite other
        // labels: they can only be those of this same room, from a count that stopped at `plenty`.
        const auto visit = [&, from = m_queue[next]](int step) {
            Label& label = m_labels[from + step];
            const Label before = label;
            label = before == taken ? taken : room;
            m_queue[found] = from + step;
            found += static_cast<int>(label != before);
        };
        visit(-row);
        visit(1);
        visit(row);
        visit(-1);
    }
    return std::min(found, plenty);
}

} // namespace quarters::blockade
