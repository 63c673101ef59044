// How far a snake can go in a territory. The territory falls into chambers at the cells that cannot
// be passed twice; a snake fills a chamber as far as the chequerboard allows, and leaves by one door.
//
// This is Tarjan's search for biconnected components, made quick by walking only the gates, the cells
// that look like doors from their eight neighbours. Each room between gates is flooded as one node.
#pragma once

#include "gamecore/games/blockade/BitGrid.h"

#include <utility>

namespace quarters::blockade {

/// The best way through a territory.
struct Reach {
    int length = 0;       ///< Unless it leads to a front, no snake can make more moves than this.
    int openness = 0;     ///< One for each neighbour beyond two that a cell on the way has.
    bool isFront = false; ///< It leads to where the rival's territory begins.
};

class Chambers {
public:
    /// Finds the gates among the free cells, for the calls that follow.
    void survey(const BitGrid& grid, Bits& free);
    /// The territory is a part of the free cells, and the front is where it touches the rival's.
    Reach reachFrom(Spot head, const Bits& territory, const Bits& front);
    /// Calls survey(), and finds the reach through all the free cells as if there were no rival.
    Reach reachAlone(const BitGrid& grid, Bits& free, Spot head);

    /// Every cell that the last reachFrom() could get to, on the best way or not.
    const Reach& whole() const { return m_whole; }
    /// The work done since the last call.
    int takeSteps() { return std::exchange(m_steps, 0); }

private:
    /// The part of a chamber that lies below one node of the search.
    struct Part {
        int earliest = 0;           ///< The first-visited node that it touches.
        std::array<int, 2> cells{}; ///< How many light and how many dark cells it has.
        int openness = 0;
        bool isFront = false;
        std::array<Reach, 2> beyond; ///< The best way on from a light door and from a dark one.
        Reach beyondToFront;

        void absorb(const Part& other);
        void addDoor(int colour, const Reach& onward);
        Reach enteredFrom(int colour) const;
    };

    Part visitGate(Spot gate);
    Part visitRoom(Spot entrance);
    int colourOf(Spot spot) const { return m_grid->dark().has(spot) ? 1 : 0; }

    const BitGrid* m_grid = nullptr;
    const Bits* m_front = nullptr;
    Bits m_narrow{};
    Bits m_threeWays{};
    Bits m_fourWays{};
    Bits m_gates{}; ///< The narrow cells of the territory, and the head.
    Bits m_unvisitedGates{};
    Bits m_unvisitedRooms{};
    Bits m_room{};
    /// When each gate was visited.
    std::vector<int> m_order = std::vector<int>(BitGrid::maxSpots);
    /// For a gate that is still to be visited, when the first room beside it was. Otherwise 0.
    std::vector<int> m_firstRoom = std::vector<int>(BitGrid::maxSpots);
    std::vector<Spot> m_exits;
    Reach m_whole;
    int m_visits = 0;
    int m_steps = 0;
};

} // namespace quarters::blockade
