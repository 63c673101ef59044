// Deals the pieces: first those that the rules name, then random ones.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/game/Inspection.h"
#include "gamecore/game/Position.h"
#include "gamecore/games/tetris/Piece.h"
#include "gamecore/games/tetris/Rules.h"

#include <span>

namespace quarters::tetris {

class Dealer {
public:
    Dealer(const Rules& rules, std::uint64_t seed);

    Shape deal();
    /// The shapes that come next, up to Rules::maxPreviews of them.
    std::span<const Shape> upcoming(int count) const { return std::span(m_queue).first(count); }

    void inspect(Inspection& fields) const;
    void writePosition(Position& position) const;

private:
    void topUp();
    Shape rollAsTheNes();

    Dealing m_dealing;
    bool m_isCorrected;
    Random m_random;
    std::vector<Shape> m_queue;
};

} // namespace quarters::tetris
