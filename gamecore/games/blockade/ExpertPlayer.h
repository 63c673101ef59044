// The expert in a match: it thinks a little in every tick, and steers when the move is due.
#pragma once

#include "gamecore/games/blockade/Blockade.h"
#include "gamecore/games/blockade/Expert.h"
#include "gamecore/games/blockade/MazeSearch.h"

namespace quarters::blockade {

class ExpertPlayer {
public:
    ExpertPlayer(int seat, std::uint64_t seed) : m_seat(seat), m_seed(seed), m_expert(seed) {}

    void act(const Blockade& game, Buttons& buttons);

private:
    void consider(const Blockade& game);

    int m_seat;
    std::uint64_t m_seed;
    Expert m_expert;
    std::optional<MazeSearch> m_amongPortals; ///< Takes its place on such a level.
    std::pair<int, int> m_considered;         ///< The round, and the moves made in it.
};

} // namespace quarters::blockade
