// What the future of a game of Tetris for one depends on, between two pieces and without the clock.
#include "gamecore/game/Position.h"
#include "gamecore/games/tetris/Tetris.h"
#include "gamecore/logic/Relevance.h"

namespace quarters::tetris {

namespace {

void writeThingsIn(const Well& well, const logic::Program& program, Position& position)
{
    position.add(well.thingCount());
    for (int y = well.top(), left = well.thingCount(); y < well.height() && left > 0; ++y) {
        for (Cell cell{0, y}; cell.x < well.width(); ++cell.x) {
            if (well.at(cell) != Well::thing)
                continue;
            --left;
            const Well::Mark& mark = well.markAt(cell);
            position.add(cell.x, y - well.top(), mark.kind, mark.hitsLeft,
                         program.kinds[mark.kind].lastsMs > 0 ? well.ageAt(cell) : 0);
        }
    }
}

} // namespace

void Tetris::writePosition(const logic::Relevance& relevance, Position& position) const
{
    const bool digs = rules().digToWin || rules().garbageReserve > 0;
    position.add(m_well.height() - m_well.top());
    for (int y = m_well.top(); y < m_well.height(); ++y)
        position.add(2 * m_well.row(y) + (digs && m_well.isToBeDug(y) ? 1 : 0));

    constexpr int widestBox = 4;
    position.add(piece().shape, piece().turns, piece().box.x + widestBox, m_well.height() - piece().box.y,
                 spin(), m_held ? static_cast<int>(*m_held) : shapeCount, m_hasSwapped,
                 ticksUntilDropWorks() > 0);
    m_dealer.writePosition(position);

    if (rules().pieceLimit > 0)
        position.add(m_piecesLocked, m_logic.piecesBeforeDeal);
    if (rules().goalLines > 0)
        position.add(m_lines);
    if (rules().goalSpins > 0)
        position.add(m_spins);
    if (rules().faultLimit > 0)
        position.add(faults());
    if (rules().garbageReserve > 0 || sentences().isActive())
        position.add(m_reserve, m_reserveGaps.state());
    if (!sentences().isActive())
        return;

    if (relevance.reads(logic::scoreCounter)) { // These say what the next clear is worth.
        position.add(m_level, rules().levelBy == LevelBy::Lines ? m_lines : m_scorer.score(),
                     m_scorer.clearsInARow(), m_scorer.lastWasDifficult());
    }
    sentences().writePosition(relevance, [this](int builtIn) { return counter(builtIn); }, position);
    writeThingsIn(m_well, sentences().program(), position);
    position.add(m_logic.deals, m_logic.waiting.size());
    for (const logic::Placement& waiting : m_logic.waiting)
        position.add(waiting.cell.x, m_well.height() - waiting.cell.y, waiting.kind);
}

} // namespace quarters::tetris
