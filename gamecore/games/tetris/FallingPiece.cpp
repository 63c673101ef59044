#include "gamecore/games/tetris/FallingPiece.h"

#include <cstdlib>

namespace quarters::tetris {

namespace {

// Gravity is counted in thirds of a microsecond, in which a tick is a whole number. A row costs one less than
// it should, so that 16.667 ms means exactly one tick.
constexpr int pullPerTick = 3'000'000 / ticksPerSecond;

constexpr int pullPerRow(int microsecondsPerRow)
{
    return 3 * microsecondsPerRow - 1;
}

} // namespace

FallingPiece::FallingPiece(const Piece& piece, int lockResets)
    : m_piece(piece)
    , m_lowestRow(piece.bottom())
    , m_resetsAllowed(lockResets)
{
}

bool FallingPiece::slide(const Well& well, int columns, int microsecondsPerRow)
{
    const int rowsATick = microsecondsPerRow > 0 ? pullPerTick / pullPerRow(microsecondsPerRow) : 0;
    const bool followsStack = rowsATick > 0 && well.roomBelow(m_piece) <= rowsATick;
    const Cell step{columns < 0 ? -1 : 1, 0};
    Piece piece = m_piece;
    for (int left = std::abs(columns); left > 0 && well.fits(piece.moved(step));) {
        piece = piece.moved(step);
        if (--left > 0 && followsStack)
            piece = piece.moved({0, std::min(rowsATick, well.roomBelow(piece))});
    }
    if (piece == m_piece)
        return false;
    restartLockDelay();
    moveTo(piece, Spin::None);
    return true;
}

bool FallingPiece::turn(const Well& well, Turn turn, bool mayKick)
{
    const std::optional<Turned> result = turned(well, m_piece, turn, mayKick);
    if (!result)
        return false;
    restartLockDelay();
    moveTo(result->piece, spinOf(well, *result));
    return true;
}

int FallingPiece::descend(const Well& well, int rows)
{
    const int fallen = rows > 0 ? std::min(rows, well.roomBelow(m_piece)) : 0;
    if (fallen > 0)
        moveTo(m_piece.moved({0, fallen}), Spin::None);
    return fallen;
}

int FallingPiece::pull(int microsecondsPerRow)
{
    if (microsecondsPerRow == 0)
        return 0;
    const int row = pullPerRow(microsecondsPerRow);
    m_pull += pullPerTick;
    const int rows = m_pull / row;
    m_pull %= row;
    return rows;
}

void FallingPiece::moveTo(const Piece& piece, Spin spin)
{
    m_piece = piece;
    m_spin = spin;
    if (piece.bottom() > m_lowestRow) {
        m_lowestRow = piece.bottom();
        m_restedTicks = 0;
        m_resetsUsed = 0;
    }
}

void FallingPiece::restartLockDelay()
{
    if (m_restedTicks > 0 && m_resetsUsed < m_resetsAllowed) {
        m_restedTicks = 0;
        ++m_resetsUsed;
    }
}

void FallingPiece::inspect(Inspection& fields) const
{
    fields.hide("falling", m_piece.shape, m_piece.turns, m_spin, m_pull, m_restedTicks, m_lowestRow,
                m_resetsUsed);
}

} // namespace quarters::tetris
