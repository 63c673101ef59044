#include "gamecore/games/tetris/TimedRoute.h"

#include <algorithm>

namespace quarters::tetris {

namespace {

/// How long a button must be held to act that many times.
int ticksToRepeat(int times, int delayMs, int periodMs)
{
    return times < 2 ? 0 : std::max(1, ticksFromMs(delayMs)) + (times - 2) * ticksFromMs(periodMs) + 1;
}

void addPressInTurn(Key key, int holdTicks, std::vector<Press>& presses)
{
    presses.push_back(Press::of(key, presses.empty() ? 0 : presses.back().holdTicks, holdTicks));
}

} // namespace

void addPressesFor(const Route& route, const Tetris& game, Piece start, const Handling& handling,
                   std::vector<Press>& presses)
{
    constexpr int fewestToHold = 3;
    const Well& well = game.well();
    Piece piece = start;
    for (auto step = route.begin(); step != route.end();) {
        const Key key = *step;
        const int top = piece.top();
        const auto sameKeys
            = std::find_if(step, route.end(), [key](Key other) { return other != key; }) - step;
        Piece end = piece;
        for (int count = 0; count < sameKeys; ++count)
            end = afterStep(well, end, key, game.rules().kicks);

        const bool slides = key == Key::Left || key == Key::Right;
        if (slides && sameKeys >= fewestToHold && afterStep(well, end, key, false) == end) {
            addPressInTurn(
                key, ticksToRepeat(static_cast<int>(sameKeys), handling.repeatDelayMs, handling.repeatMs),
                presses);
            piece = end;
            step += sameKeys;
            continue;
        }
        piece = afterStep(well, piece, key, game.rules().kicks);
        int holdTicks = 0;
        if (key == Key::Down) {
            const int rows = piece.top() - top;
            holdTicks = ticksToRepeat(rows, handling.softDropDelayMs, handling.softDropMs);
            if (game.microsecondsPerRow() > 0) // Gravity may land it sooner, and then it must not lock.
                holdTicks = std::min(holdTicks, ticksFromMs(rows * (game.microsecondsPerRow() / 1000)));
        }
        addPressInTurn(key, holdTicks, presses);
        ++step;
    }
}

bool addLeanPressesFor(const Piece& landed, const Tetris& game, const Handling& handling,
                       std::vector<Press>& presses)
{
    const auto strokes = leanestStrokes(game.well(), landed, game.rules().kicks, false);
    if (!strokes)
        return false;
    const int toTheWall
        = ticksToRepeat(game.well().width() / 2 + 1, handling.repeatDelayMs, handling.repeatMs);
    for (const Stroke& stroke : *strokes)
        addPressInTurn(stroke.key, stroke.isHeld ? toTheWall : 0, presses);
    addPressInTurn(Key::Drop, 0, presses);
    return true;
}

} // namespace quarters::tetris
