// What a computer player makes of the things on a grid. It knows no level's goal: it goes for whatever can be
// collected, then for whatever a sentence waits to see touched, and keeps clear of what is deadly.
#pragma once

#include "gamecore/grid/FloodFill.h"
#include "gamecore/grid/GridThings.h"

#include <map>

namespace quarters {

/// The cells that a sentence makes fatal, and those that a moving killer could enter before a snake moves
/// again.
CellGrid dangersAround(const GridThings& things, const Arena& arena);

class ThingSeeker {
public:
    /// The target with the lowest staleness is chosen first, and of equals the nearest.
    static constexpr std::int64_t stalenessOfAPrize = -1;

    struct Target {
        Cell cell;
        int kind = logic::noKind;
        std::int64_t staleness = 0;
    };

    /// Call it once for each move, with the distances from the head. Things that stay when touched take
    /// turns, so that the snake does not sit on one checkpoint for ever. `others` are the game's own targets.
    std::optional<Target> choose(const GridThings& things, Cell head, const FloodFill& fromHead,
                                 const std::vector<Target>& others = {});

private:
    std::int64_t m_moves = 0;
    std::map<int, std::int64_t>
        m_lastOn; ///< For each kind that it has been on, the move at which it last was.
};

} // namespace quarters
