// One pass through a puzzle, a layer of positions for each move. With no limit on its width it is a
// breadth-first search. With one it is a beam, which keeps of each layer the positions with the most
// progress.
//
// It works in rounds. The threads expand some positions of the layer, and then one thread adds their children
// to the tree in a fixed order. So the result is the same with any number of threads.
#pragma once

#include "gamecore/solver/exact/Expander.h"

#include <limits>

namespace quarters::solver {

class Sweep {
public:
    enum class State : std::uint8_t { Running, Won, Finished, OutOfMemory, Stopped };

    static constexpr std::size_t anyWidth = std::numeric_limits<std::size_t>::max();

    /// The match is not over, and its level has a PuzzleGuide.
    Sweep(const Match& start, const Settings& settings, std::size_t memoryCap, std::size_t width = anyWidth);

    /// One round, which takes some milliseconds. The sweep is running. Gives how many moves it has tried.
    std::int64_t advance();
    /// From now on it looks only for wins of up to that many moves.
    void limitMoves(int moves) { m_mostMoves = std::min(m_mostMoves, moves); }

    State state() const { return m_state; }
    /// Each move is its place in the game's list.
    const std::vector<int>& win() const { return m_win; }
    std::int64_t positions() const { return m_tree.size() + (m_state == State::Won ? 1 : 0); }
    std::int64_t movesTried() const { return m_movesTried; }
    /// About how many moves it has to try in all of this layer.
    std::size_t movesInLayer() const { return m_layer.size() * m_movesPerPosition; }

    /// Whether its width or its limit of moves has made it leave out a position.
    bool hasDroppedPositions() const { return m_hasDroppedPositions; }
    bool hasTriedEverything() const { return m_state == State::Finished && !m_firstGap; }
    /// It has shown that no win has fewer moves than this.
    int fewestPossibleMoves() const;

private:
    std::size_t parentsPerRound() const;
    void expand(std::span<OpenPosition> parents);
    void collect(Expansion& expansion);
    void beginNextLayer();
    void noteGap();
    std::size_t bytesOfPositions() const;

    const Settings& m_settings;
    std::size_t m_bytesForPositions;
    std::size_t m_bytesForMatches;
    std::size_t m_width;
    bool m_isTurnBased;
    int m_mostMoves = std::numeric_limits<int>::max();

    PositionTree m_tree;
    std::vector<std::unique_ptr<Expander>> m_expanders; ///< One for each thread.
    std::vector<Expansion> m_expansions;
    std::vector<OpenPosition> m_layer;
    std::vector<OpenPosition> m_nextLayer;
    std::size_t m_expanded = 0; ///< How many of the layer.
    int m_depth = 0;

    // These size the rounds.
    std::size_t m_bytesPerMatch = 0;
    std::size_t m_keptMatches = 0;
    std::size_t m_movesPerPosition = 1;

    State m_state = State::Running;
    std::vector<int> m_win;
    std::int64_t m_movesTried = 0;
    std::optional<int> m_firstGap; ///< The first layer from which not everything was tried.
    bool m_hasHadAllMoves = true;
    bool m_hasDroppedPositions = false;
};

} // namespace quarters::solver
