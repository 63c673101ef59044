// Plays Tetris as a person does: looks for a moment, picks a place that seems good, taps its way there, and
// now and then drops a piece one column off. It cannot hurry, so the fast levels beat it.
#pragma once

#include "gamecore/games/tetris/Placements.h"
#include "gamecore/games/tetris/Tetris.h"

namespace quarters::tetris {

class CasualPlayer {
public:
    /// A beginner has a `clumsiness` of 2, and so takes twice as long and errs far more.
    CasualPlayer(int /*seat*/, std::uint64_t seed, int clumsiness = 1)
        : m_random(seed)
        , m_clumsiness(clumsiness)
    {
    }

    void act(const Tetris& game, Buttons& buttons);

private:
    void plan(const Tetris& game);

    Random m_random;
    int m_clumsiness;
    Placements m_placements;
    std::int64_t m_pieceNumber = -1;
    Route m_route;
    int m_wait = 0;
};

} // namespace quarters::tetris
