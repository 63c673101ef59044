// Finds the cells that can be reached from a start, and how far away each is.
#pragma once

#include "gamecore/grid/Maze.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace quarters {

/// Keeps its memory between runs, so a short run on a large arena is cheap.
class FloodFill {
public:
    static constexpr int unreached = std::numeric_limits<int>::max();

    /// Spreads through the cells for which isOpen(cell) holds, until it has found `enough`.
    /// The start counts as open.
    void run(const Arena& arena, Cell start, auto isOpen, int enough = unreached)
    {
        spread(arena, start, isOpen, enough, [&](Cell from, const auto& visit) {
            for (const Direction direction : allDirections)
                visit(arena.next(from, direction));
        });
    }

    /// Spreads through a maze's portals too.
    void run(const Maze& maze, Cell start, auto isOpen, int enough = unreached)
    {
        spread(maze.arena(), start, isOpen, enough, [&](Cell from, const auto& visit) {
            for (const Direction direction : allDirections)
                visit(maze.next(from, direction));
        });
    }

    /// Against the way that portals lead: the distances are those to the goal.
    void runTowards(const Maze& maze, Cell goal, auto isOpen, int enough = unreached)
    {
        spread(maze.arena(), goal, isOpen, enough, [&](Cell to, const auto& visit) {
            const auto visitAround = [&](Cell door) {
                for (const Direction direction : allDirections)
                    visit(maze.arena().next(door, direction));
            };
            if (maze.landing(to) == to)
                visitAround(to);
            std::ranges::for_each(maze.portalsTo(to), visitAround);
        });
    }

    /// Nearest first.
    const Cells& cells() const { return m_cells; }
    int count() const { return static_cast<int>(m_cells.size()); }
    int distanceTo(Cell cell) const { return m_distances[m_arena.slotOf(cell)]; }

private:
    void spread(const Arena& arena, Cell start, auto isOpen, int enough, auto forEachNeighbour)
    {
        reset(arena);
        reach(start, 0);
        for (std::size_t next = 0; next < m_cells.size() && std::ssize(m_cells) < enough; ++next) {
            const Cell from = m_cells[next];
            forEachNeighbour(from, [&](Cell to) {
                if (arena.contains(to) && distanceTo(to) == unreached && isOpen(to))
                    reach(to, distanceTo(from) + 1);
            });
        }
    }

    void reset(const Arena& arena)
    {
        for (const Cell cell : m_cells)
            m_distances[m_arena.slotOf(cell)] = unreached;
        m_cells.clear();
        m_arena = arena;
        m_distances.resize(arena.slotCount(), unreached);
    }

    void reach(Cell cell, int distance)
    {
        m_distances[m_arena.slotOf(cell)] = distance;
        m_cells.push_back(cell);
    }

    Arena m_arena;
    std::vector<int> m_distances;
    Cells m_cells;
};

} // namespace quarters
