#include "gamecore/games/tetris/World.h"

#include "gamecore/games/tetris/Effects.h"
#include "gamecore/games/tetris/Vocabulary.h"
#include "gamecore/logic/ThingEffects.h"

#include <algorithm>

namespace quarters::tetris {

void Tetris::World::start()
{
    m_logic.interpreter.start(*this);
    finish();
}

std::vector<int> Tetris::World::lock(const Piece& piece)
{
    for (const Cell cell : supportsOf(piece))
        m_logic.interpreter.note({logic::Fact::Word::Touched, 0, itemAt(cell)});
    m_well.fill(piece);
    for (int y = piece.top(); y <= piece.bottom(); ++y) {
        if (m_well.isFull(y))
            hitRow(y);
    }
    return m_well.clearFullRows(piece.top(), piece.bottom());
}

void Tetris::World::hitRow(int y)
{
    for (Cell cell{0, y}; cell.x < m_well.width(); ++cell.x) {
        const int hitsLeft = m_well.markAt(cell).hitsLeft;
        if (m_well.at(cell) != Well::thing || hitsLeft == 1) {
            destroy(cell);
        } else if (hitsLeft > 1) {
            m_well.hit(cell);
            m_events.play(logic::hitSound);
        }
    }
}

/// What is destroyed becomes a block, which goes with its row.
void Tetris::World::destroy(Cell cell)
{
    m_logic.interpreter.note({logic::Fact::Word::Destroyed, 0, itemAt(cell), true});
    if (m_well.at(cell) != Well::thing)
        return;
    const logic::Kind& kind = kindAt(cell);
    m_game.m_scorer.add(kind.points);
    logic::showEndOf(kind, logic::collectSound, Layout(m_game.rules()).areaOf(cell), m_events);
    if (kind.leaves == logic::noKind)
        m_well.fill(cell, Well::garbage);
    else
        m_well.fillWithThing(cell, kind.leaves, m_logic.interpreter.program().kinds[kind.leaves].hits);
}

void Tetris::World::run()
{
    removeExpired();
    for (const logic::Placement& waiting : std::exchange(m_logic.waiting, {}))
        put(waiting.kind, logic::placeOfCell(waiting.cell), waiting.symbol, logic::Arrival::InPlay);
    m_logic.interpreter.run(*this, m_events);
    finish();
}

void Tetris::World::removeExpired()
{
    const logic::Program& program = m_logic.interpreter.program();
    for (int kind = program.builtInKinds(); kind < std::ssize(program.kinds); ++kind) {
        const int steps = m_game.rules().clock().stepsIn(program.kinds[kind].lastsMs);
        if (steps == 0)
            continue;
        visit(kind, [this, steps](const logic::Item& thing) {
            if (const Cell cell = logic::nearestCell(thing.place); m_well.ageAt(cell) >= steps)
                m_well.makeEmpty(cell);
            return true;
        });
    }
}

void Tetris::World::finish()
{
    // No piece could ever clear a row that sentences have filled, so it clears by itself, for no points.
    for (int y = m_well.top(); y < m_well.height() && m_hasPut; ++y) {
        if (m_well.isFull(y) && m_well.hasBlockIn(y)) {
            hitRow(y);
            m_well.clearFullRows(y, y);
        }
    }
    if (m_needsDeal)
        dealAfresh();
    m_game.updateLevel(m_events);
    while (m_game.isPlaying() && !m_well.fits(m_game.piece())) { // The stack has pushed into the piece.
        const Piece higher = m_game.piece().moved({0, -1});
        if (higher.top() < -m_well.hiddenRows())
            m_game.m_stop = Stop::ToppedOut;
        else
            m_game.m_falling = FallingPiece(higher, m_game.rules().lockResets);
    }
}

std::optional<Vector> Tetris::World::placeOf(int /*seat*/) const
{
    return logic::placeOfCell(playersPiece().cells().front());
}

/// Right after a lock, sentences are about the piece that has landed, and not the one that enters.
const Piece& Tetris::World::playersPiece() const
{
    return m_game.landing().tick == m_game.ticks() ? m_game.landing().piece : m_game.piece();
}

std::int64_t Tetris::counter(int builtIn) const
{
    switch (builtIn) {
    case logic::scoreCounter:
        return m_scorer.score();
    case logic::deathsCounter:
        return m_stop == Stop::ToppedOut ? 1 : 0;
    case linesCounter:
        return lines();
    case piecesCounter:
        return piecesLocked();
    case spinsCounter:
        return spins();
    case tetrisesCounter:
        return m_logic.tetrises;
    case perfectClearsCounter:
        return m_logic.perfectClears;
    default:
        return m_logic.garbage;
    }
}

int Tetris::World::count(int kind) const
{
    return m_well.countOf(kind);
}

int Tetris::World::visit(int kind, const std::function<bool(const logic::Item&)>& visitor) const
{
    int looked = 0;
    for (int y = m_well.top(); y < m_well.height() && count(kind) > 0; ++y) {
        for (Cell cell{0, y}; cell.x < m_well.width(); ++cell.x, ++looked) {
            if (m_well.isFilled(cell) && m_well.markAt(cell).kind == kind && !visitor(itemAt(cell)))
                return looked;
        }
    }
    return looked;
}

bool Tetris::World::isOn(int /*seat*/, int kind) const
{
    return std::ranges::any_of(supportsOf(playersPiece()),
                               [&](Cell cell) { return m_well.markAt(cell).kind == kind; });
}

/// A thing that appears at random rests on the stack, where it can be dug out.
bool Tetris::World::isFree(int /*kind*/, Cell cell) const
{
    return !m_well.isFilled(cell) && m_well.isFilled({cell.x, cell.y + 1}) && !isInPiece(cell);
}

void Tetris::World::add(int /*seat*/, int builtIn, int amount)
{
    if (builtIn == garbageCounter)
        pushInGarbage(amount);
    else
        m_game.m_scorer.add(amount);
}

void Tetris::World::pushInGarbage(int rows)
{
    if (rows <= 0 || m_game.m_stop != Stop::No)
        return;
    const int gap = m_game.m_reserveGaps.below(m_well.width());
    for (; rows > 0 && m_game.m_stop == Stop::No; --rows, ++m_logic.garbage) {
        if (!m_well.raise(gap, false))
            m_game.m_stop = Stop::ToppedOut;
    }
    m_events.play(sounds::rise);
}

void Tetris::World::put(int kind, Vector place, char symbol, logic::Arrival arrival)
{
    Cell cell = logic::nearestCell(place);
    if (const auto taken = std::exchange(m_taken, {}); taken && taken->first == cell) // It is being changed.
        cell = taken->second;
    if (!m_well.contains(cell))
        return;
    if (arrival == logic::Arrival::InPlay && isInPiece(cell)) {
        if (std::ssize(m_logic.waiting) < logic::maxThings)
            m_logic.waiting.push_back({cell, kind, symbol});
        return;
    }
    if (kind != Well::blockKind && m_well.thingCount() < logic::maxThings)
        m_well.fillWithThing(cell, kind, m_logic.interpreter.program().kinds[kind].hits);
    else if (kind == Well::blockKind && m_well.at(cell) != Well::thing)
        m_well.fill(cell, symbol);
    else
        return;
    m_well.setToBeDug(cell.y, arrival == logic::Arrival::AtTheStart || m_well.isToBeDug(cell.y));
    m_hasPut = true;
}

/// Rows may have moved since the thing was noted, but never columns.
void Tetris::World::take(const logic::Item& thing)
{
    const Cell noted = logic::nearestCell(thing.place);
    for (Cell cell{noted.x, m_well.top()}; cell.y < m_well.height(); ++cell.y) {
        if (m_well.isFilled(cell) && m_well.markAt(cell).id == thing.id) {
            m_well.makeEmpty(cell);
            m_taken = {noted, cell};
            return;
        }
    }
}

void Tetris::World::clearStage()
{
    m_well.makeEmpty();
    m_logic.waiting.clear();
    m_needsDeal = true;
    const int limit = m_game.rules().pieceLimit;
    if (m_game.m_stop == Stop::ToppedOut) // The new stage saves the player, but gives no further pieces.
        m_game.m_stop = limit > 0 && m_game.piecesLocked() >= limit ? Stop::NoMorePieces : Stop::No;
}

void Tetris::World::setRule(std::optional<int> seat, const Rule& rule, const RuleValue& value)
{
    m_game.m_rules.set(seat, rule, value);
    m_needsDeal = m_needsDeal || rule.key == "startPieces";
}

void Tetris::World::dealAfresh()
{
    if (m_game.m_stop != Stop::No)
        return;
    ++m_logic.deals;
    m_logic.piecesBeforeDeal = m_game.piecesLocked();
    m_game.m_dealer = Dealer(m_game.rules(), Hash().add(m_logic.seed).add(m_logic.deals).value());
    m_game.m_held.reset();
    m_game.m_hasSwapped = false;
    m_game.enter(m_game.m_dealer.deal(), m_events);
}

const logic::Kind& Tetris::World::kindAt(Cell cell) const
{
    return m_logic.interpreter.program().kinds[m_well.markAt(cell).kind];
}

logic::Item Tetris::World::itemAt(Cell cell) const
{
    return {m_well.markAt(cell).kind, logic::placeOfCell(cell), m_well.markAt(cell).id};
}

Cells Tetris::World::supportsOf(const Piece& piece) const
{
    Cells supports;
    for (const Cell cell : piece.moved({0, 1}).cells()) {
        if (m_well.contains(cell) && m_well.isFilled(cell) && (piece.rowAt(cell.y) >> cell.x) % 2 == 0)
            supports.push_back(cell);
    }
    return supports;
}

bool Tetris::World::isInPiece(Cell cell) const
{
    return m_game.isPlaying() && !m_needsDeal && (m_game.piece().rowAt(cell.y) >> cell.x) % 2 != 0;
}

} // namespace quarters::tetris
