// The expert in a match: it thinks a little in every tick, and steers when the move is due.
#pragma once

#include "gamecore/games/blockade/Blockade.h"
#include "gamecore/games/blockade/Expert.h"

namespace quarters::blockade {

class ExpertPlayer {
public:
    ExpertPlayer(int seat, std::uint64_t seed) : m_seat(seat), m_expert(seed) {}

    void act(const Blockade& game, Buttons& buttons);

private:
    int m_seat;
    Expert m_expert;
    std::pair<int, int> m_considered; ///< The round, and the moves made in it.
};

} // namespace quarters::blockade
