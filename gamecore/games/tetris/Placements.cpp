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
    m_found.clear();
    if (!well.fits(start))
        return m_found;
    m_walk.begin(well, start);
    m_landed.reset(well);

    const int distinct = distinctTurnsOf(start.shape);
    const bool tucks = skills.tucks && well.hasOverhang();
    for (int index = 0; index < m_walk.places(); ++index) {
        const Piece piece = m_walk.at(index);
        if (distinct > 1) {
            for (const Key key : {Key::Rotate, Key::RotateBack})
                m_walk.reach(afterStep(well, piece, key, skills.kicks), index, key);
        }
        for (const Key key : {Key::Left, Key::Right})
            m_walk.reach(afterStep(well, piece, key, skills.kicks), index, key);

        const Piece landed = well.landed(piece);
        if (m_landed.insert(landed, landed.turns & (distinct - 1)))
            m_found.push_back({landed, index});
        if (tucks)
            m_walk.reach(landed, index, Key::Down);
    }
    return m_found;
}

Route Placements::routeTo(const Placement& placement) const
{
    Route route = m_walk.stepsTo(placement.droppedFrom);
    route.push_back(Key::Drop);
    return route;
}

} // namespace quarters::tetris
