// The limits of a practised person. Every press and release of the solver in an action level goes through
// here.
#pragma once

#include "gamecore/match/Match.h"

#include <array>

namespace quarters::solver {

class Hand {
public:
    // All of these are in ticks.
    static constexpr int grid
        = 3; ///< Keys go down and up only at its multiples, so it is the least hold too.
    static constexpr int betweenPresses = 6;
    static constexpr int betweenPressesOfOneKey = 9;
    static constexpr int betweenPieces = 30;
    static constexpr int mostPressesInASecond = 8;

    /// It takes over the first seat, with whatever that holds.
    Hand(const Match& match, std::optional<int> placingButton);

    static bool isOnGrid(Ticks now) { return now % grid == 0; }
    bool holds(int button) const { return m_held[button]; }

    /// Each adds its event to the input if a person could do so in that tick. The first says whether it did.
    bool press(int button, Ticks now, Input& input);
    void release(int button, Ticks now, Input& input);
    /// A piece has locked in that tick, by whatever means.
    void notePiece(Ticks now) { m_lastPiece = now; }

private:
    static constexpr Ticks longAgo = -ticksPerSecond;

    std::optional<int> m_placingButton;
    std::bitset<maxButtons> m_held;
    std::array<Ticks, maxButtons> m_lastOfKey{};
    std::array<Ticks, mostPressesInASecond> m_lastPresses{}; ///< The oldest first.
    Ticks m_lastPiece = longAgo;
};

} // namespace quarters::solver
