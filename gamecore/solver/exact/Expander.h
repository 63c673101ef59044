// One thread's part of a sweep: it tries every move from some positions, and collects what is new.
#pragma once

#include "gamecore/solver/exact/MovePlayer.h"
#include "gamecore/solver/exact/PositionTree.h"

#include <string>

namespace quarters::solver {

/// A position whose moves have yet to be tried.
struct OpenPosition {
    PositionTree::Node node = 0;
    std::int64_t progress = 0;
    std::unique_ptr<Match> match; ///< If it is null, the moves that led here are played again.
};

/// What came of some neighbouring positions of one layer.
struct Expansion {
    /// The tree did not have it, but an expansion of the same round may.
    struct Child {
        PositionTree::Node parent = 0;
        int move = 0;
        std::uint32_t hash = 0;
        std::size_t firstByte = 0;
        std::size_t length = 0;
        std::int64_t progress = 0;
        std::unique_ptr<Match> match;
    };

    std::vector<Child> children;
    std::string bytes;                   ///< It holds their positions.
    std::optional<std::vector<int>> win; ///< The moves of the first one.
    std::int64_t movesTried = 0;
    std::size_t bytesPerMatch = 0;
    bool isComplete = true; ///< The game has listed every move that could matter.
    bool wasStopped = false;
    int thread = 0; ///< The one that made it.

    PositionTree::Key keyOf(const Child& child) const
    {
        return {std::string_view(bytes).substr(child.firstByte, child.length), child.hash};
    }
    void clear();
};

class Expander {
public:
    /// What holds for all the expansions of one round.
    struct Round {
        int depth = 0; ///< Of the positions that are expanded.
        bool looksOnlyForWins = false;
        bool keepsMatches = false;
        bool ratesProgress = false;
    };

    /// Where a position has more moves than this, playing its children again costs less than keeping them.
    static constexpr int mostMovesForKeeping = 4;

    /// It keeps the matches of up to `pathLength` positions, which is at least 2, to play on from.
    Expander(const Match& start, const PositionTree& tree, const Settings& settings, int pathLength);

    /// It takes the parents' matches.
    void expand(std::span<OpenPosition> parents, const Round& round, Expansion& result);
    /// Takes a match whose memory can be used again.
    void recycle(std::unique_ptr<Match> match);
    /// Frees those that it has beyond that many.
    void trimSpares(std::size_t count);

private:
    struct Visit {
        PositionTree::Node node = 0;
        std::optional<Match> match;
        MoveList moves;
    };

    /// Plays on from the nearest ancestor that it has. Neighbours in a layer share most of theirs.
    const Visit& revisit(PositionTree::Node node, int depth);
    void tryMoves(PositionTree::Node node, const Match& match, const MoveList& moves, const Round& round,
                  Expansion& result);
    void dropKnownChildren(Expansion& result);
    /// Puts a copy of the match on top of the spares.
    Match& copyOf(const Match& match);

    const PositionTree& m_tree;
    const Settings& m_settings;
    std::unique_ptr<PuzzleGuide> m_guide;
    MovePlayer m_player;
    Visit m_root;
    std::vector<Visit> m_path; ///< By depth, in a ring.
    std::vector<std::unique_ptr<Match>> m_spares;

    // These are kept for their capacity.
    std::vector<PositionTree::Node> m_missing;
    MoveList m_moves;
    Position m_position;
};

} // namespace quarters::solver
