// The part of a position that the expert searches: the cells still in reach, or on a large arena
// those near its own head.
#pragma once

#include "gamecore/games/blockade/BitGrid.h"
#include "gamecore/games/blockade/Snapshot.h"
#include "gamecore/grid/FloodFill.h"

namespace quarters::blockade {

struct Scene {
    BitGrid grid;
    Bits free{};
    std::array<Spot, 2> heads{};
    bool isAlone = false;         ///< The rival is walled off, and its head is not in the scene.
    std::vector<Direction> moves; ///< The first moves that are worth searching.
    /// A random number for each spot, which stays with its cell from one scene to the next.
    std::vector<std::uint64_t> keys;
};

/// Looks over the whole arena once a move, and cuts the scene out of it.
class SceneFinder {
public:
    Scene sceneOf(const Snapshot& position);

private:
    /// Both corners belong to the box.
    struct Box {
        Cell first;
        Cell last;

        void include(Cell cell);
        bool isTooLarge() const;
    };

    /// The area that each move leads into, if it is not a crash.
    std::array<const FloodFill*, 4> findAreas(const Snapshot& position, Box& box);

    std::array<FloodFill, 4> m_areas;
    FloodFill m_rivalsOwn;
};

} // namespace quarters::blockade
