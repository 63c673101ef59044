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
    int lineBounty = 0; ///< For a puzzle, in the units of the weights.
    int spinBounty = 0;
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
    int garbage = 0; ///< Lines on their way.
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

    /// It goes on from at most `breadth` stacks for each piece.
    void begin(const Position& position, int breadth);
    /// Tries every move from one more stack. The caller says how much of the fullEffort is spent, be it time
    /// or steps, and the pieces share that evenly.
    void step(int effortSpent);
    bool isDone() const { return m_depth == m_lastDepth; }
    /// The first move of the best line so far. None if every move loses.
    std::optional<Move> best() const;
    /// Rated since it was made.
    std::int64_t positions() const { return m_positions; }
    const Geometry& geometry() const { return m_geometry; }

private:
    static constexpr int mostMoves = 8;

    struct Node {
        Field field;
        int earned = 0;
        int garbage = 0;
        std::uint8_t next = 0; ///< In the queue.
        std::uint8_t held = noShape;
        std::uint8_t combo = 0;
        bool backToBack = false;
        std::uint8_t depth = 0;
        std::array<Move, mostMoves> line{};
    };
    /// A node that is not made unless its turn comes.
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
    std::vector<Node> m_kept; ///< From the last search, each one move short of this one's end.

    int m_depth = 0; ///< Of the nodes that are being gone on from.
    int m_effortAtNextDepth = 0;
    std::vector<Node> m_grandparents;
    std::vector<Candidate> m_waiting; ///< Their children, best first.
    std::size_t m_taken = 0;
    std::vector<Node> m_parents;
    std::vector<Candidate> m_children;
    int m_leastValue = 0; ///< That a child needs to be kept.
    std::vector<std::uint64_t> m_seen;
    std::vector<Move> m_moves;
    std::int64_t m_positions = 0;
};

} // namespace quarters::tetris::search
