// Shares out an arena: each cell goes to the head that can be there first.
#pragma once

#include "gamecore/grid/Maze.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace quarters {

/// Keeps its memory between runs.
class Territory {
public:
    static constexpr int nobody
        = -1; ///< Has the cells that are out of reach, and those that two reach at once.

    /// Spreads from all the heads through the cells for which isOpen(cell) holds.
    void share(const Maze& maze, const Cells& heads, auto isOpen)
    {
        m_arena = maze.arena();
        m_claims.assign(m_arena.slotCount(), {});
        m_sizes.assign(heads.size(), 0);
        m_queue = heads;
        for (int owner = 0; owner < std::ssize(heads); ++owner)
            claimOn(heads[owner]) = {0, owner};
        for (std::size_t next = 0; next < m_queue.size(); ++next) {
            const Cell from = m_queue[next];
            const Claim reached = claimOn(from);
            if (reached.owner != nobody)
                ++m_sizes[reached.owner];
            for (const Direction direction : allDirections) {
                const Cell to = maze.next(from, direction);
                Claim& claim = claimOn(to);
                if (claim.distance == unclaimed && m_arena.contains(to) && isOpen(to)) {
                    claim = {reached.distance + 1, reached.owner};
                    m_queue.push_back(to);
                } else if (claim.distance == reached.distance + 1 && claim.owner != reached.owner) {
                    claim.owner = nobody;
                }
            }
        }
    }

    /// A place among the heads.
    int ownerOf(Cell cell) const { return m_claims[m_arena.slotOf(cell)].owner; }
    /// The cell must have an owner.
    int distanceTo(Cell cell) const { return m_claims[m_arena.slotOf(cell)].distance; }
    const std::vector<int>& sizes() const { return m_sizes; }

private:
    static constexpr int unclaimed = -1;

    struct Claim {
        int distance = unclaimed;
        int owner = nobody;
    };

    Claim& claimOn(Cell cell) { return m_claims[m_arena.slotOf(cell)]; }

    Arena m_arena;
    std::vector<Claim> m_claims;
    std::vector<int> m_sizes;
    Cells m_queue;
};

} // namespace quarters
