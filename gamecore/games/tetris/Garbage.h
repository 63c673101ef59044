// What a clear sends, and the lines that are on their way into one well.
#pragma once

#include "gamecore/games/tetris/Rules.h"
#include "gamecore/games/tetris/Scorer.h"

#include "gamecore/base/Random.h"
#include <vector>

namespace quarters::tetris {

/// The lines that a clear sends, before any cancelling. The clear is as modern scoring sees it.
int attackOf(const Clear& clear, const Rules& rules);
/// What the clear of that piece in a row adds, counted from 1.
int comboAttackOf(int piecesInARow, const Rules& rules);

class Garbage {
public:
    Garbage(const Rules& rules, std::uint64_t seed);

    void receive(int lines, Ticks now);
    /// The attack wipes out waiting lines, oldest first. Gives what is left of it.
    int cancel(int attack);
    /// Lets in those that are due. False if the well overflows.
    bool enter(Well& well, Ticks now);

    int lines() const { return static_cast<int>(m_waiting.size()); }
    /// How many have waited long enough.
    int due(Ticks now) const;
    void inspect(Inspection& fields) const;

private:
    struct Line {
        Ticks dueAt = 0;
        int gap = 0;
    };

    Random m_gaps; ///< The same for every player.
    int m_width;
    int m_delayTicks;
    int m_cap;
    std::vector<Line> m_waiting;
};

} // namespace quarters::tetris
