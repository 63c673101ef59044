#include "gamecore/games/tetris/Turning.h"

namespace quarters::tetris {

namespace {

constexpr int lastKick = 4;

/// The shifts of the clockwise turn out of each state, with y up as SRS is always written. The turn
/// back tries the same shifts reversed.
using KickTable = std::array<std::array<Cell, lastKick + 1>, 4>;

constexpr KickTable usualKicks{{
    {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};

constexpr KickTable longKicks{{
    {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};

} // namespace

std::optional<Turned> turned(const Well& well, const Piece& piece, Turn turn, bool mayKick)
{
    const bool clockwise = turn == Turn::Clockwise;
    const Piece onTheSpot{piece.shape, (piece.turns + (clockwise ? 1 : 3)) % 4, piece.box};
    const KickTable& table = piece.shape == Shape::I ? longKicks : usualKicks;
    const auto& shifts = table[clockwise ? piece.turns : onTheSpot.turns];
    const int sign = clockwise ? 1 : -1;

    for (int kick = 0; kick <= (mayKick ? lastKick : 0); ++kick) {
        const Piece shifted = onTheSpot.moved({sign * shifts[kick].x, -sign * shifts[kick].y});
        if (well.fits(shifted))
            return Turned{shifted, kick};
    }
    return std::nullopt;
}

Spin spinOf(const Well& well, const Turned& result)
{
    const Piece& piece = result.piece;
    if (piece.shape != Shape::T)
        return Spin::None;

    // Clockwise, so that the two beside the nub are number `turns` and the next.
    constexpr std::array<Cell, 4> corners{{{0, 0}, {2, 0}, {2, 2}, {0, 2}}};
    const auto isFilled = [&](Cell corner) { return well.isFilled(piece.box + corner); };
    if (std::ranges::count_if(corners, isFilled) < 3)
        return Spin::None;
    const bool nubIsHeld = isFilled(corners[piece.turns]) && isFilled(corners[(piece.turns + 1) % 4]);
    return nubIsHeld || result.kick == lastKick ? Spin::Full : Spin::Mini;
}

} // namespace quarters::tetris
