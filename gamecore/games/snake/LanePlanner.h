// Finds a quick way to a fruit along the lanes, by safe moves only. It looks ahead move by move, and
// knows where the tail will be by then. Of the quickest ways it takes the one that touches the fewest
// new posts, since that leaves the free cells together for the next fruit.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/games/snake/Lanes.h"
#include "gamecore/games/snake/Snake.h"

#include <bitset>
#include <optional>

namespace quarters::snake {

class LanePlanner {
public:
    /// Returns nothing if the level has walls or an odd side, or if the snake does not lie safely in lanes.
    static std::optional<LanePlanner> fitting(const Snake& game, std::uint64_t seed);

    /// Returns at least one move. The plan stays valid until the snake eats.
    std::vector<Direction> plan(const Snake& game);

private:
    /// When the head was last beside a post, and where. Now is 0, and the body lies in the past.
    struct Touch {
        int time = 0;
        int cell = Lanes::none;
    };

    /// The end of one way that the snake could go.
    struct Node {
        int cell = 0;
        int time = 0;
        int parent = Lanes::none;
        int cost = 0;
        Direction direction = Direction::Up;
        /// A bit for each post, modulo the size. A clear bit saves looking back along the way.
        std::bitset<512> mayHaveTouched;
    };

    LanePlanner(Lanes lanes, std::uint64_t seed) : m_lanes(std::move(lanes)), m_random(seed) {}

    /// Notes which posts the body touches. Returns false if the body breaks the rules of the lanes.
    bool traceBody(const Snake& game);
    /// The node of the cheapest way that ends at a fruit, if it finds one.
    std::optional<int> search(const Snake& game);
    void extend(int from, const Lanes::Exit& exit);
    Touch lastTouch(int node, int post) const;
    /// When the head was in the cell that holds the tail at that time.
    int tailAt(int time) const { return 1 - m_length + std::max(0, time - m_growthOwed); }

    Lanes m_lanes;
    Random m_random;
    int m_length = 0;
    int m_growthOwed = 0;
    bool m_fruitMakesGrow = true;
    std::vector<Touch> m_touches;
    std::vector<Node> m_nodes;
    std::vector<int> m_latestNode; ///< The newest node of each cell.
    std::vector<int> m_visits;     ///< How many nodes each cell has.
    std::vector<bool> m_hasFruit;
};

} // namespace quarters::snake
