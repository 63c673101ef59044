// Looks ahead through the pieces that can be seen, one at a time, going on from only the most promising
// stacks. The best lines of one search are where the next one begins.
#pragma once

#include "gamecore/games/tetris/search/Field.h"
#include "gamecore/games/tetris/search/Weights.h"

#include <optional>
#include <vector>

namespace quarters::tetris::search {

/// What clears are worth.
struct Stakes {
    std::array<std::array<int, 5>, 3> attacks{}; ///< By spin, and then by lines.
    std::array<int, 32> combos{};
    int backToBack = 0;
    int perfectClear = 0;
    int lineBonus = 0; ///< A puzzle's reward for a line, in the units of the weights.
    int spinBonus = 0;
};

/// All that a player can see.
struct Position {
    Field field;
    std::vector<int> queue; ///< The piece in play first.
    int held = noShape;
    bool hasHold = true;
    bool canHoldNow = true;
    int combo = 0; ///< Pieces in a row that have cleared.
    bool backToBack = false;
    int garbage = 0; ///< Lines of garbage that are waiting to enter.
    int piecesLeft = 99;
};

class Beam {
public:
    static constexpr int fullEffort = 1 << 16;

    Beam(const Geometry& geometry, const Stakes& stakes, const Weights& weights = tunedWeights)
        : m_geometry(geometry)
        , m_stakes(stakes)
        , m_weights(weights)
    {
    }

    /// Starts a search that follows at most `breadth` stacks for each piece.
    void begin(const Position& position, int breadth);
    /// Tries every move from one more stack. The caller says how much of `fullEffort` it has spent, in time
    /// or in steps, and the search shares the effort evenly between the pieces.
    void step(int effortSpent);
    bool isDone() const { return m_depth == m_lastDepth; }
    /// The first move of the best line so far. None if every move loses.
    std::optional<Move> best() const;
    /// How many positions this object has rated.
    std::int64_t positions() const { return m_positions; }
    const Geometry& geometry() const { return m_geometry; }

private:
    static constexpr int mostMoves = 8;

    struct Node {
        Field field;
        int earned = 0;
        int garbage = 0;
        std::uint8_t next = 0; ///< The index of the next piece in the queue.
        std::uint8_t held = noShape;
        std::uint8_t combo = 0;
        bool backToBack = false;
        std::uint8_t depth = 0;
        std::array<Move, mostMoves> line{};
    };
    /// A move from a parent. Its node is made only if the search goes on from it.
    struct Candidate {
        int value = 0;
        int parent = 0;
        Move move;
    };

    int shapeAt(int index) const { return index < std::ssize(m_queue) ? m_queue[index] : noShape; }
    /// What Hold would bring in.
    int alternativeAt(const Node& node) const;
    Node after(const Node& node, Move move) const;
    int settleClear(Node& node, Move move, int lines) const;
    int valueOf(const Node& node) const;
    void keepLines(const Node& oldRoot);
    std::optional<Node> nextParent();
    bool isNew(const Node& node);
    void expand(const Node& node);
    void keepBestChildren();
    void deepen(int effortSpent);

    Geometry m_geometry;
    Stakes m_stakes;
    Weights m_weights;

    Node m_root;
    std::vector<int> m_queue;
    bool m_hasHold = true;
    bool m_canHoldNow = true;
    int m_breadth = 0;
    int m_lastDepth = 0;
    std::vector<Node> m_kept; ///< Lines from the last search, each one move short of this search's depth.

    int m_depth = 0; ///< The depth of the nodes that are being expanded.
    int m_effortAtNextDepth = 0;
    std::vector<Node> m_grandparents;
    std::vector<Candidate> m_waiting; ///< Their children, best first.
    std::size_t m_taken = 0;
    std::vector<Node> m_parents;
    std::vector<Candidate> m_children;
    int m_leastValue = 0; ///< A child is kept only if its value is above this.
    std::vector<std::uint64_t> m_seen;
    std::vector<Move> m_moves;
    std::int64_t m_positions = 0;
};

} // namespace quarters::tetris::search
