#include "gamecore/games/tetris/Finesse.h"

#include "gamecore/games/tetris/Turning.h"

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
    struct Visit {
        Piece piece;
        std::size_t from = 0;
        Stroke by;
    };
    const Well empty(well.width(), Well::hiddenRows);
    std::vector<Visit> visits{{empty.entering(landed.shape)}};
    std::array<Row, 4> seen{};
    for (std::size_t index = 0; index < visits.size(); ++index) {
        if (visits[index].piece.isInLineWith(landed)) {
            std::vector<Stroke> route;
            for (; index > 0; index = visits[index].from)
                route.insert(route.begin(), visits[index].by);
            return route;
        }
        for (const Stroke stroke : std::span(strokes).first(strokes.size() - (withHalfTurns ? 0 : 1))) {
            const Piece next = afterStroke(empty, visits[index].piece, stroke, mayKick);
            if (Row& row = seen[next.turns]; (row >> next.left()) % 2 == 0) {
                row |= Row{1} << next.left();
                visits.push_back({next, index, stroke});
            }
        }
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
