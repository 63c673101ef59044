// The piece in play: how it moves and falls, and how long it has rested on the stack.
#pragma once

#include "gamecore/base/Ticks.h"
#include "gamecore/game/Inspection.h"
#include "gamecore/games/tetris/Turning.h"

namespace quarters::tetris {

class FallingPiece {
public:
    FallingPiece(const Piece& piece, int lockResets);

    const Piece& piece() const { return m_piece; }
    /// What locking it now would count as.
    Spin spin() const { return m_spin; }

    /// Sideways by up to that many columns, leftwards if negative. False if it could not move. Where gravity
    /// holds the piece on the stack, it follows the stack down as it would in a slide of one column a tick.
    bool slide(const Well& well, int columns, int microsecondsPerRow);
    bool turn(const Well& well, Turn turn, bool mayKick);
    /// Down by up to that many rows. Gives how many it went.
    int descend(const Well& well, int rows);

    /// One tick of gravity passes. Gives the rows that fall due in it.
    int pull(int microsecondsPerRow);
    /// Gravity waits a whole row's time again.
    void restartPull() { m_pull = 0; }
    /// One tick on the stack passes. True once that has gone on for longer than the delay.
    bool rest(int delayTicks) { return ++m_restedTicks > delayTicks; }

    void inspect(Inspection& fields) const;

private:
    void moveTo(const Piece& piece, Spin spin);
    void restartLockDelay();

    Piece m_piece;
    Spin m_spin = Spin::None;
    int m_pull = 0;
    int m_restedTicks = 0;
    int m_lowestRow;
    int m_resetsAllowed;
    int m_resetsUsed = 0;
};

} // namespace quarters::tetris
