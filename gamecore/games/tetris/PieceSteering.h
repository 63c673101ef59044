// Works the buttons for a computer player, until the piece is where it has chosen.
#pragma once

#include "gamecore/games/tetris/Finesse.h"
#include "gamecore/games/tetris/Route.h"
#include "gamecore/games/tetris/Tetris.h"

namespace quarters::tetris {

/// How many ticks the piece can be left alone before the stack is in its way. Large without gravity.
int ticksToSpare(const Tetris& game);

class PieceSteering {
public:
    /// A player that can hurry presses as many buttons in one tick as gravity makes necessary.
    PieceSteering(int ticksPerPress, bool canHurry) : m_ticksPerPress(ticksPerPress), m_canHurry(canHurry) {}

    /// The target may be meant for the piece that Hold brings in.
    void aimAt(const Target& target);
    const Target& target() const { return m_target; }
    /// Presses the buttons for one tick. Returns false if the target is out of reach.
    bool work(const Tetris& game, Buttons& buttons);

private:
    bool workWithFinesse(const Tetris& game, Buttons& buttons);

    int m_ticksPerPress;
    bool m_canHurry;
    Target m_target;
    int m_wait = 0;
    std::size_t m_strokesMade = 0;
    std::optional<Key> m_heldKey;
};

} // namespace quarters::tetris
