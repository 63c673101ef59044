// Plays Tetris as a person does: looks for a moment, picks a place that seems good, taps its way
// there, and now and then lets go a column off. It cannot hurry, so the fast levels beat it.
#pragma once

#include "gamecore/games/tetris/Placements.h"
#include "gamecore/games/tetris/Tetris.h"

namespace quarters::tetris {

class CasualPlayer {
public:
    CasualPlayer(int /*seat*/, std::uint64_t seed) : m_random(seed) {}

    void act(const Tetris& game, Buttons& buttons);

private:
    void plan(const Tetris& game);

    Random m_random;
    Placements m_placements;
    std::int64_t m_pieceNumber = -1;
    Route m_route;
    int m_wait = 0;
};

} // namespace quarters::tetris
