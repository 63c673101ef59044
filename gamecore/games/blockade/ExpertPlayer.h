// The expert in a match: it thinks a little in every tick, and steers when the move is due.
#pragma once

#include "gamecore/games/blockade/Blockade.h"
#include "gamecore/games/blockade/Expert.h"
#include "gamecore/games/blockade/MazeSearch.h"
#include "gamecore/grid/FloodFill.h"
#include "gamecore/grid/Territory.h"

namespace quarters::blockade {

class ExpertPlayer {
public:
    ExpertPlayer(int seat, std::uint64_t seed) : m_seat(seat), m_seed(seed), m_random(seed), m_expert(seed) {}

    void act(const Blockade& game, Buttons& buttons);

private:
    void consider(const Blockade& game);

    int m_seat;
    std::uint64_t m_seed;
    Random m_random;
    Expert m_expert;
    std::optional<MazeSearch> m_mazeSearch; ///< It is used in place of m_expert on a level with portals.
    FloodFill m_reach;
    Territory m_territory;
    /// While several rivals are in reach, this move is made and neither search runs.
    std::optional<Direction> m_wayInACrowd;
    std::pair<int, int> m_considered; ///< The round, and the moves made in it.
};

} // namespace quarters::blockade
