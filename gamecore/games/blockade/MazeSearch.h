// The expert's search on a level with portals or edges that wrap, where the sets of BitGrid cannot tell which
// cells are neighbours. It is alpha-beta too, but it walks cell by cell, and so sees fewer moves ahead.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/games/blockade/Effort.h"
#include "gamecore/games/blockade/Snapshot.h"
#include "gamecore/grid/Maze.h"

namespace quarters::blockade {

class MazeSearch {
public:
    /// The seed decides between moves that seem equally good.
    MazeSearch(const Maze& maze, std::uint64_t seed);

    /// Starts a search for the first head, which has that heading and cannot turn back.
    void consider(const Snapshot& position, Direction heading);
    /// Looks one move deeper each time, until it is told to stop.
    void think(const StopTest& shouldStop);
    const Arena& arena() const { return m_arena; }
    Direction choice() const { return m_moves.front(); }

private:
    enum class Owner : std::uint8_t { Nobody, Expert, Rival, Taken };
    using Heads = std::array<int, 2>; ///< Cells are known by their slots.

    /// The value for the expert if it goes to that slot and the rival answers as well as it can.
    int valueOfMove(Heads heads, int to, int depth, int alpha, int beta, Effort& effort);
    int valueOf(Heads heads, int depth, int alpha, int beta, Effort& effort);
    /// Each snake owns the cells that it can reach first. The more ways lead on from a cell, the more it is
    /// worth.
    int leadInTerritory(Heads heads, Effort& effort);
    bool isFree(int slot) const { return m_owners[slot] == Owner::Nobody; }

    Arena m_arena;
    Random m_random;
    std::vector<std::array<int, 4>> m_neighbours; ///< In the order of Direction.
    std::vector<Owner> m_owners;
    std::vector<int> m_queue;
    Heads m_heads{};
    std::vector<Direction> m_moves; ///< The best first.
    int m_depth = 1;
};

} // namespace quarters::blockade
