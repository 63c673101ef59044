// Chooses the expert's moves, for a match or for a protocol. It can be interrupted at any moment, and resumed
// later.
#pragma once

#include "gamecore/games/blockade/DuelSearch.h"
#include "gamecore/games/blockade/FillSearch.h"

namespace quarters::blockade {

class Expert {
public:
    /// The seed decides between moves that seem equally good.
    explicit Expert(std::uint64_t seed) : m_random(seed), m_fill(seed) {}

    void consider(const Snapshot& position);
    /// Returns when told to stop, or when there is nothing more to find out.
    void think(const StopTest& shouldStop);
    /// The best move so far. It is a crash only if every move is.
    Direction choice() const;

private:
    enum class Task : std::uint8_t { Crash, Duel, Fill };

    Random m_random;
    SceneFinder m_sceneFinder;
    DuelSearch m_duel;
    FillSearch m_fill;
    Task m_task = Task::Crash;
};

} // namespace quarters::blockade
