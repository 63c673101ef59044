#include "gamecore/games/tetris/Finesse.h"

#include "gamecore/games/tetris/Turning.h"

#include "gamecore/games/tetris/Walk.h"
#include <algorithm>
#include <span>

namespace quarters::tetris {

namespace {

bool isOpenToTheSky(const Well& well, Piece piece)
{
    while (piece.bottom() >= well.top() && well.fits(piece))
        piece = piece.moved({0, -1});
    return piece.bottom() < well.top();
}

Piece afterStroke(const Well& well, Piece piece, Stroke stroke, bool mayKick)
{
    if (stroke.key != Key::Left && stroke.key != Key::Right) {
        const std::optional<Turned> result = turned(well, piece, turnOf(stroke.key), mayKick);
        return result ? result->piece : piece;
    }
    const int room = stroke.key == Key::Left ? -piece.left() : well.width() - 1 - piece.right();
    return piece.moved({stroke.isHeld ? room : std::clamp(room, -1, 1), 0});
}

} // namespace

std::optional<std::vector<Stroke>> leanestStrokes(const Well& well, const Piece& landed, bool mayKick,
                                                  bool withHalfTurns)
{
    if (!isOpenToTheSky(well, landed))
        return std::nullopt;
    constexpr std::array<Stroke, 7> strokes{{{Key::Left},
                                             {Key::Right},
                                             {Key::Rotate},
                                             {Key::RotateBack},
                                             {Key::Left, true},
                                             {Key::Right, true},
                                             {Key::Rotate180}}};
    constexpr int roomToTurn = 8;
    const Well empty(well.width(), roomToTurn, roomToTurn);
    Walk<Stroke> walk;
    walk.begin(empty, empty.entering(landed.shape));
    for (int index = 0; index < walk.places(); ++index) {
        if (walk.at(index).isInLineWith(landed))
            return walk.stepsTo(index);
        for (const Stroke stroke : std::span(strokes).first(strokes.size() - (withHalfTurns ? 0 : 1)))
            walk.reach(afterStroke(empty, walk.at(index), stroke, mayKick), index, stroke);
    }
    return std::nullopt;
}

void FinesseJudge::notePress(Key key)
{
    m_usesHalfTurns = m_usesHalfTurns || key == Key::Rotate180;
    ++m_presses;
}

int FinesseJudge::judge(const Well& well, const Piece& landed, const Rules& rules)
{
    const auto leanest
        = m_presses > 0 ? leanestStrokes(well, landed, rules.kicks, m_usesHalfTurns) : std::nullopt;
    const int faults = leanest ? std::max(0, m_presses - static_cast<int>(leanest->size())) : 0;
    m_faults += faults;
    return faults;
}

} // namespace quarters::tetris
