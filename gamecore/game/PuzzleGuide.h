// What a game tells the solver's exact search about one level.
#pragma once

#include "gamecore/game/Game.h"
#include "gamecore/game/Position.h"

#include <span>
#include <vector>

namespace quarters {

struct Taps {
    std::uint8_t button = 0;
    std::uint8_t times = 1; ///< If it is more than once, holding the button does the same.
};

/// A step or a placement. All its taps fall into one tick.
struct PuzzleMove {
    std::span<const Taps> taps;
    int ticksAfter = 0; ///< How long it then waits.
};

class MoveList {
public:
    void clear()
    {
        m_taps.clear();
        m_moves.clear();
        m_isComplete = true;
    }

    void add(const PuzzleMove& move)
    {
        m_moves.push_back({m_taps.size(), move.taps.size(), move.ticksAfter});
        m_taps.insert(m_taps.end(), move.taps.begin(), move.taps.end());
    }

    /// A player could do something that is not in the list, and that might matter.
    void markIncomplete() { m_isComplete = false; }
    bool isComplete() const { return m_isComplete; }

    int size() const { return static_cast<int>(m_moves.size()); }
    PuzzleMove operator[](int index) const
    {
        const Entry& move = m_moves[index];
        return {std::span(m_taps).subspan(move.firstTap, move.tapCount), move.ticksAfter};
    }

private:
    struct Entry {
        std::size_t firstTap = 0;
        std::size_t tapCount = 0;
        int ticksAfter = 0;
    };

    std::vector<Taps> m_taps;
    std::vector<Entry> m_moves;
    bool m_isComplete = true;
};

/// Each thread has a guide of its own. The games that it is asked about are of its level, and not over.
class PuzzleGuide {
public:
    virtual ~PuzzleGuide() = default;

    /// Whether the level may play differently with another seed.
    virtual bool dependsOnSeed() const = 0;
    /// Adds the moves that are worth trying, always in the same order.
    virtual void listMoves(const Game& game, MoveList& moves) = 0;
    /// Whatever wins from a game must also win from any game with the same position and no more moves made.
    /// So a limit of moves that can only lose needs no place in it.
    virtual void writePosition(const Game& game, Position& position) = 0;
    /// A guess at how near a win is, the higher the nearer. No exact answer rests on it.
    virtual std::int64_t progress(const Game& game) = 0;
    /// About how much memory a copy of the game takes.
    virtual std::size_t bytesOf(const Game& game) = 0;
};

} // namespace quarters
