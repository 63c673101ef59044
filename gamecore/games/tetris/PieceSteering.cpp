#include "gamecore/games/tetris/PieceSteering.h"

#include <algorithm>
#include <span>

namespace quarters::tetris {

int ticksToSpare(const Tetris& game)
{
    const Piece& piece = game.piece();
    const int freeRows = std::max(0, game.well().top() - (piece.box.y + boxSizeOf(piece.shape)) - 1);
    // Under slow gravity, a piece stays long enough even on its last row.
    constexpr int slowGravity = 500'000;
    const int rowTime = game.microsecondsPerRow();
    return rowTime == 0 || (rowTime >= slowGravity && game.rules().lockDelayMs >= slowGravity / 1000)
        ? ticksPerSecond
        : static_cast<int>(Ticks{freeRows} * rowTime * ticksPerSecond / 1'000'000);
}

void PieceSteering::aimAt(const Target& target)
{
    m_target = target;
    m_strokesMade = 0;
}

bool PieceSteering::work(const Tetris& game, Buttons& buttons)
{
    const Piece& piece = game.piece();
    if (m_heldKey) {
        if (game.well().fits(piece.moved({m_heldKey == Key::Left ? -1 : 1, 0})))
            return true;
        buttons.set(*std::exchange(m_heldKey, {}), false);
    }
    // A route works at any height above the stack, so the presses are spread over the time until the piece
    // gets there. Against rivals they keep a person's pace.
    constexpr int usualPresses = 6;
    const int pace = m_canHurry && game.rules().players == 1
        ? std::min(m_ticksPerPress, ticksToSpare(game) / usualPresses)
        : m_ticksPerPress;
    m_wait = std::min(m_wait, pace);
    if (--m_wait > 0)
        return true;
    m_wait = pace;

    if (piece.shape != m_target.piece.shape) {
        buttons.tap(Key::Hold);
        return game.canHold();
    }
    if (game.rules().faultLimit > 0 && workWithFinesse(game, buttons))
        return true;
    const std::vector<Key> taps = tapsTo(game.well(), {piece, game.spin()}, m_target, game.rules().kicks);
    // A soft drop covers several rows in the time of one press.
    constexpr std::ptrdiff_t rowsPerPress = 6;
    const auto rows = std::ranges::find_if(taps, [](Key key) { return key != Key::Down; }) - taps.begin();
    const auto count = pace == 0 ? std::ssize(taps) : std::clamp<std::ptrdiff_t>(rows, 1, rowsPerPress);
    for (const Key key : std::span(taps).first(std::min(count, std::ssize(taps))))
        buttons.tap(key);
    return !taps.empty();
}

/// Makes the next of the fewest strokes. Returns false once the piece is over its place, or if no drop would
/// put it there.
bool PieceSteering::workWithFinesse(const Tetris& game, Buttons& buttons)
{
    const auto strokes = leanestStrokes(game.well(), m_target.piece, game.rules().kicks, false);
    if (!strokes || m_strokesMade == strokes->size())
        return false;
    const Stroke stroke = (*strokes)[m_strokesMade++];
    buttons.set(stroke.key, true);
    if (stroke.isHeld)
        m_heldKey = stroke.key;
    else
        buttons.set(stroke.key, false);
    return true;
}

} // namespace quarters::tetris
