#include "gamecore/games/tetris/Route.h"
#include "gamecore/games/tetris/Walk.h"

namespace quarters::tetris {

std::optional<Target> afterTap(const Well& well, const Piece& piece, Key key, bool mayKick)
{
    if (key == Key::Rotate || key == Key::RotateBack || key == Key::Rotate180) {
        const std::optional<Turned> result = turned(well, piece, turnOf(key), mayKick);
        return result ? std::optional(Target{result->piece, spinOf(well, *result)}) : std::nullopt;
    }
    const Cell sideways{key == Key::Left ? -1 : 1, 0};
    const Piece moved = piece.moved(key == Key::Down ? Cell{0, 1} : sideways);
    return well.fits(moved) ? std::optional(Target{moved}) : std::nullopt;
}

std::vector<Key> tapsTo(const Well& well, const Target& from, const Target& to, bool mayKick)
{
    const auto arrives = [&](const Target& at) {
        return at.piece.isInLineWith(to.piece) && well.landed(at.piece).top() == to.piece.top()
            && (to.spin == Spin::None || (at.spin == to.spin && at.piece.top() == to.piece.top()));
    };
    if (arrives(from))
        return {Key::Drop};

    Walk<Key> walk;
    walk.begin(well, from.piece);
    for (int index = 0; index < walk.places(); ++index) {
        for (const Key key : {Key::Rotate, Key::RotateBack, Key::Left, Key::Right, Key::Down}) {
            const std::optional<Target> next = afterTap(well, walk.at(index), key, mayKick);
            if (!next)
                continue;
            if (arrives(*next)) {
                std::vector<Key> taps = walk.stepsTo(index);
                taps.insert(taps.end(), {key, Key::Drop});
                return taps;
            }
            walk.reach(next->piece, index, key);
        }
    }
    return {};
}

} // namespace quarters::tetris
