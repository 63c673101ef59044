#include "gamecore/games/tetris/AllPlacements.h"

namespace quarters::tetris {

const std::vector<AllPlacements::Found>& AllPlacements::find(const Well& well, const Target& start, Ways ways)
{
    m_ways = ways;
    m_found.clear();
    for (PieceSet& landed : m_landed)
        landed.reset(well);
    m_walk.begin(well, start.piece);
    noteDrop(well, start, {});
    for (int place = 0; place < m_walk.places(); ++place)
        walkOnFrom(well, place);
    return m_found;
}

void AllPlacements::appendTaps(const Found& found, std::vector<Taps>& taps) const
{
    const std::vector<Taps> steps = m_walk.stepsTo(found.from);
    taps.insert(taps.end(), steps.begin(), steps.end());
    if (found.last)
        taps.push_back(*found.last);
}

void AllPlacements::walkOnFrom(const Well& well, int place)
{
    const Piece piece = m_walk.at(place);
    const bool looksTheSameTurned = piece.shape == Shape::O && !m_ways.tellsTurnsApart;
    for (const Key key : {Key::Rotate, Key::RotateBack, Key::Left, Key::Right, Key::Rotate180}) {
        const bool turns = key != Key::Left && key != Key::Right;
        if ((turns && looksTheSameTurned) || (key == Key::Rotate180 && !m_ways.halfTurns))
            continue;
        if (const std::optional<Target> next = afterTap(well, piece, key, m_ways.kicks))
            reach(well, *next, place, tapsOf(key));
    }
    const int room = well.roomBelow(piece);
    if (room == 0)
        return;
    // Landing comes first, since a person can do that easily. Rows from which no turn reaches the stack are
    // all alike, so the piece passes them in one step.
    constexpr int deepestKick = 2;
    const int reachOfATurn = boxSizeOf(piece.shape) + deepestKick;
    for (const int rows : {room, std::max(1, well.top() - reachOfATurn - piece.box.y)})
        reach(well, {piece.moved({0, rows})}, place, tapsOf(Key::Down, rows));
}

void AllPlacements::reach(const Well& well, const Target& at, int from, Taps taps)
{
    const int places = m_walk.places();
    m_walk.reach(at.piece, from, taps);
    // A T can come to rest in a place that it has had before, with another spin.
    if (m_walk.places() > places || (at.piece.shape == Shape::T && !well.fits(at.piece.moved({0, 1}))))
        noteDrop(well, at, {from, taps});
}

void AllPlacements::noteDrop(const Well& well, const Target& at, Found found)
{
    found.rowsToFall = well.roomBelow(at.piece);
    const Piece landed = at.piece.moved({0, found.rowsToFall});
    const Spin spin = found.rowsToFall == 0 ? at.spin : Spin::None;
    const int turns = m_ways.tellsTurnsApart ? landed.turns : landed.turns % distinctTurnsOf(landed.shape);
    if (m_landed[static_cast<std::size_t>(spin)].insert(landed, turns))
        m_found.push_back(found);
}

} // namespace quarters::tetris
