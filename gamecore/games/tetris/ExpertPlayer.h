// Plays the best placement of the piece or of the held one, and builds for four lines at once while
// the stack is low. It presses a button every few ticks, and faster where gravity leaves less time.
#pragma once

#include "gamecore/games/tetris/Placements.h"
#include "gamecore/games/tetris/Tetris.h"

namespace quarters::tetris {

class ExpertPlayer {
public:
    ExpertPlayer(int /*seat*/, std::uint64_t /*seed*/) {}

    void act(const Tetris& game, Buttons& buttons);

    /// Where it means to put the piece in play, unless it is about to hold it.
    const Piece& target() const { return m_target; }

private:
    void plan(const Tetris& game);
    int ticksToSpare(const Tetris& game, const Piece& piece) const;

    Placements m_placements;
    std::int64_t m_pieceNumber = -1;
    Piece m_target;
    Route m_route;
    std::size_t m_next = 0;
    int m_wait = 0;
};

} // namespace quarters::tetris
