#include "gamecore/games/tetris/Route.h"

namespace quarters::tetris {

namespace {

/// Nothing if there is no room.
std::optional<Target> afterTap(const Well& well, const Piece& piece, Key key, bool mayKick)
{
    if (key == Key::Rotate || key == Key::RotateBack) {
        const std::optional<Turned> result = turned(well, piece, turnOf(key), mayKick);
        return result ? std::optional(Target{result->piece, spinOf(well, *result)}) : std::nullopt;
    }
    const Cell sideways{key == Key::Left ? -1 : 1, 0};
    const Piece moved = piece.moved(key == Key::Down ? Cell{0, 1} : sideways);
    return well.fits(moved) ? std::optional(Target{moved}) : std::nullopt;
}

} // namespace

std::vector<Key> tapsTo(const Well& well, const Target& from, const Target& to, bool mayKick)
{
    struct Visit {
        Piece piece;
        std::size_t from = 0;
        Key by = Key::Drop;
    };
    const auto arrives = [&](const Target& at) {
        return at.piece.isInLineWith(to.piece) && well.landed(at.piece).top() == to.piece.top()
            && (to.spin == Spin::None || (at.spin == to.spin && at.piece.top() == to.piece.top()));
    };
    if (arrives(from))
        return {Key::Drop};

    std::vector<Visit> visits{{from.piece}};
    std::vector<std::array<Row, 4>> seen(well.height() + Well::hiddenRows);
    for (std::size_t index = 0; index < visits.size(); ++index) {
        for (const Key key : {Key::Rotate, Key::RotateBack, Key::Left, Key::Right, Key::Down}) {
            const std::optional<Target> next = afterTap(well, visits[index].piece, key, mayKick);
            if (!next)
                continue;
            if (arrives(*next)) {
                std::vector taps{key, Key::Drop};
                for (; index > 0; index = visits[index].from)
                    taps.insert(taps.begin(), visits[index].by);
                return taps;
            }
            if (Row& row = seen[next->piece.top() + Well::hiddenRows][next->piece.turns];
                (row >> next->piece.left()) % 2 == 0) {
                row |= Row{1} << next->piece.left();
                visits.push_back({next->piece, index, key});
            }
        }
    }
    return {};
}

} // namespace quarters::tetris
