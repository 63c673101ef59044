#include "gamecore/games/tetris/Turning.h"
#include <span>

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

/// Out of each state, with y up. An I tries only the first two.
constexpr std::array<std::array<Cell, 6>, 4> halfTurnKicks{{
    {{{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
    {{{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
    {{{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
    {{{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}},
}};

std::optional<Turned> turnedByHalf(const Well& well, const Piece& piece, bool mayKick)
{
    const Piece onTheSpot{piece.shape, (piece.turns + 2) % 4, piece.box};
    const std::size_t tries = piece.shape == Shape::I ? 2 : halfTurnKicks.front().size();
    for (const Cell shift : std::span(halfTurnKicks[piece.turns]).first(mayKick ? tries : 1)) {
        if (const Piece shifted = onTheSpot.moved({shift.x, -shift.y}); well.fits(shifted))
            return Turned{shifted};
    }
    return std::nullopt;
}

} // namespace

std::array<Cell, 5> kicksOf(Shape shape, int turns, Turn turn)
{
    const bool clockwise = turn == Turn::Clockwise;
    std::array shifts = (shape == Shape::I ? longKicks : usualKicks)[clockwise ? turns : (turns + 3) % 4];
    for (Cell& shift : shifts)
        shift = clockwise ? Cell{shift.x, -shift.y} : Cell{-shift.x, shift.y};
    return shifts;
}

std::optional<Turned> turned(const Well& well, const Piece& piece, Turn turn, bool mayKick)
{
    if (turn == Turn::Half)
        return turnedByHalf(well, piece, mayKick);
    const Piece onTheSpot{piece.shape, (piece.turns + (turn == Turn::Clockwise ? 1 : 3)) % 4, piece.box};
    if (well.fits(onTheSpot))
        return Turned{onTheSpot};
    const std::array shifts = kicksOf(piece.shape, piece.turns, turn);
    for (int kick = 1; mayKick && kick <= lastKick; ++kick) {
        if (const Piece shifted = onTheSpot.moved(shifts[kick]); well.fits(shifted))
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
