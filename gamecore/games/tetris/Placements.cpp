#include "gamecore/games/tetris/Placements.h"

namespace quarters::tetris {

Piece afterStep(const Well& well, const Piece& piece, Key key, bool mayKick)
{
    if (key == Key::Left || key == Key::Right) {
        const Piece shifted = piece.moved({key == Key::Left ? -1 : 1, 0});
        return well.fits(shifted) ? shifted : piece;
    }
    if (key == Key::Rotate || key == Key::RotateBack) {
        const auto result = turned(well, piece, turnOf(key), mayKick);
        return result ? result->piece : piece;
    }
    return well.landed(piece);
}

const std::vector<Placement>& Placements::find(const Well& well, const Piece& start, Skills skills)
{
    m_visits.clear();
    m_found.clear();
    m_reached.reset(well);
    m_landed.reset(well);
    const auto reach = [this](const Piece& piece, int from, Key by) {
        if (m_reached.insert(piece, piece.turns))
            m_visits.push_back({piece, from, by});
    };
    if (well.fits(start))
        reach(start, 0, Key::Drop);

    const int distinct = distinctTurnsOf(start.shape);
    const bool tucks = skills.tucks && well.hasOverhang();
    for (int index = 0; index < std::ssize(m_visits); ++index) {
        const Piece piece = m_visits[index].piece;
        if (distinct > 1) {
            for (const Key key : {Key::Rotate, Key::RotateBack})
                reach(afterStep(well, piece, key, skills.kicks), index, key);
        }
        for (const Key key : {Key::Left, Key::Right})
            reach(afterStep(well, piece, key, skills.kicks), index, key);

        const Piece landed = well.landed(piece);
        if (m_landed.insert(landed, landed.turns & (distinct - 1)))
            m_found.push_back({landed, index});
        if (tucks)
            reach(landed, index, Key::Down);
    }
    return m_found;
}

Route Placements::routeTo(const Placement& placement) const
{
    Route route{Key::Drop};
    for (int index = placement.droppedFrom; index > 0; index = m_visits[index].from)
        route.push_back(m_visits[index].by);
    std::ranges::reverse(route);
    return route;
}

} // namespace quarters::tetris
