// Finds every place where the buttons can bring a piece to rest, and the fewest presses to each.
#pragma once

#include "gamecore/games/tetris/Handling.h"
#include "gamecore/games/tetris/Turning.h"
#include "gamecore/games/tetris/Walk.h"

namespace quarters::tetris {

/// Presses, the last of them Drop. A Down stands for as many as land the piece.
using Route = std::vector<Key>;

/// Where a step of a route leaves a piece. One that has no room stays where it is.
Piece afterStep(const Well& well, const Piece& piece, Key key, bool mayKick);

struct Placement {
    Piece piece;
    int droppedFrom = 0; ///< The place in the walk from which the piece is dropped.
};

class Placements {
public:
    struct Skills {
        bool kicks = true;
        bool tucks = true; ///< Whether it may land the piece first, to slide or turn it under an overhang.
    };

    /// The result lasts until the next search. It is empty if the piece does not fit to begin with.
    const std::vector<Placement>& find(const Well& well, const Piece& start, Skills skills);
    Route routeTo(const Placement& placement) const;

private:
    Walk<Key> m_walk;
    std::vector<Placement> m_found;
    PieceSet m_landed;
};

} // namespace quarters::tetris
