#include "gamecore/games/tetris/Readouts.h"

#include <algorithm>

namespace quarters::tetris {

namespace {

Readout linesReadout(const Tetris& game)
{
    const Rules& rules = game.rules();
    if (rules.goalSpins > 0)
        return {phrase("Tetris", "T-spins"), Text::literal("%1 / %2").arg(game.spins()).arg(rules.goalSpins)};
    if (rules.isDig())
        return {phrase("Tetris", "Rows to dig"), Text::number(game.rowsToDig())};
    return {phrase("Tetris", "Lines"),
            rules.goalLines > 0 ? Text::literal("%1 / %2").arg(game.lines()).arg(rules.goalLines)
                                : Text::number(game.lines())};
}

Ticks wholeSeconds(Ticks ticks)
{
    return ticks - ticks % ticksPerSecond;
}

Readout timeReadout(const Tetris& game)
{
    const Ticks limit = game.rules().timeLimitSeconds * ticksPerSecond;
    if (!game.isPlaying())
        return {phrase("Tetris", "Time"), Text::duration(game.ticks(), 2)};
    if (limit > 0)
        return {phrase("Tetris", "Time left"), Text::duration(limit - wholeSeconds(game.ticks()))};
    return {phrase("Tetris", "Time"), Text::duration(wholeSeconds(game.ticks()))};
}

} // namespace

Totals Totals::with(const Tetris& game) const
{
    const Ticks time
        = game.isPlaying() ? std::max(wholeSeconds(game.ticks()), game.enteredAt()) : game.ticks();
    return {ticks + time, pieces + game.piecesLocked(), attack + game.attack(), faults + game.faults()};
}

std::vector<Readout> figuresOf(const Totals& totals)
{
    const auto rateOf
        = [time = totals.ticks](std::int64_t count) { return time > 0 ? (count + time / 2) / time : 0; };
    return {{phrase("Tetris", "Pieces/s"), Text::number(rateOf(100 * totals.pieces * ticksPerSecond), 2)},
            {phrase("Tetris", "Attack/min"), Text::number(rateOf(10 * totals.attack * ticksPerMinute), 1)},
            {phrase("Tetris", "Faults"), Text::number(totals.faults)}};
}

std::vector<Readout> readoutsOf(const Tetris& game)
{
    const Rules& rules = game.rules();
    std::vector<Readout> readouts = figuresOf(Totals().with(game));
    if (rules.faultLimit > 0)
        readouts.back().value = Text::literal("%1 / %2").arg(game.faults()).arg(rules.faultLimit);
    if (rules.pieceLimit > 0)
        readouts.front()
            = {phrase("Tetris", "Pieces left"), Text::number(rules.pieceLimit - game.piecesLocked())};
    readouts.insert(readouts.begin(), {linesReadout(game), timeReadout(game)});
    if (rules.players > 1)
        return readouts;
    readouts.insert(readouts.begin(),
                    {{phrase("Tetris", "Score"), Text::number(game.status().scores[0])},
                     {phrase("Tetris", "Level"), Text::number(game.status().level)}});
    if (rules.format().ranking == Ranking::FastestWin)
        std::swap(readouts[0], readouts[3]);
    readouts.front().color = Color::Purple;
    return readouts;
}

Text progressOf(const Tetris& game)
{
    const Rules& rules = game.rules();
    if (rules.goalSpins > 0)
        return plural("Tetris", "%1 / %n T-spin(s)").count(rules.goalSpins).arg(game.spins());
    if (rules.isDig())
        return plural("Tetris", "%n row(s) left").count(game.rowsToDig());
    return plural("Tetris", "%1 / %n line(s)").count(rules.goalLines).arg(game.lines());
}

} // namespace quarters::tetris
