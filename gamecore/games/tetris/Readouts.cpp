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

std::int64_t perTick(std::int64_t count, Ticks ticks)
{
    return ticks > 0 ? (count + ticks / 2) / ticks : 0;
}

Readout paceReadout(const Totals& totals)
{
    return {phrase("Tetris", "Pieces/s"),
            Text::number(perTick(100 * totals.pieces * ticksPerSecond, totals.ticks), 2)};
}

Readout attackReadout(const Totals& totals)
{
    return {phrase("Tetris", "Attack/min"),
            Text::number(perTick(10 * totals.attack * ticksPerMinute, totals.ticks), 1)};
}

Readout faultsReadout(const Totals& totals, int limit = 0)
{
    return {phrase("Tetris", "Faults"),
            limit > 0 ? Text::literal("%1 / %2").arg(totals.faults).arg(limit) : Text::number(totals.faults)};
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
    return {paceReadout(totals), attackReadout(totals), faultsReadout(totals)};
}

std::vector<Readout> readoutsOf(const Tetris& game)
{
    const Rules& rules = game.rules();
    const Totals totals = Totals().with(game);
    if (rules.players > 1)
        return {timeReadout(game), paceReadout(totals), attackReadout(totals)};

    const bool isRace = rules.format().ranking == Ranking::FastestWin;
    const bool isPuzzle = rules.puzzle || rules.pieceLimit > 0 || !rules.startBoard.filledCells().empty();
    const Readout score{phrase("Tetris", "Score"), Text::number(game.status().scores[0])};
    std::vector<Readout> readouts{isRace ? timeReadout(game) : score, linesReadout(game)};
    if (rules.format().ranking == Ranking::FewestMoves)
        readouts.front() = {phrase("Tetris", "Pieces"), Text::number(game.piecesLocked())};
    readouts.front().color = Color::Purple;
    if (rules.speedLevels.size() > 1 && !rules.puzzle)
        readouts.push_back({phrase("Tetris", "Level"), Text::number(game.status().level)});
    if (!isRace && (rules.timeLimitSeconds > 0 || !isPuzzle))
        readouts.push_back(timeReadout(game));
    if (rules.pieceLimit > 0)
        readouts.push_back(
            {phrase("Tetris", "Pieces left"), Text::number(rules.pieceLimit - game.piecesLocked())});
    if ((isRace && !isPuzzle) || rules.practice)
        readouts.push_back(paceReadout(totals));
    if (rules.faultLimit > 0 || rules.practice)
        readouts.push_back(faultsReadout(totals, rules.faultLimit));
    return readouts;
}

Text progressOf(const Tetris& game)
{
    const Rules& rules = game.rules();
    if (rules.goalSpins > 0)
        return plural("Tetris", "%1 / %n T-spin(s)").count(rules.goalSpins).arg(game.spins());
    if (rules.isDig())
        return plural("Tetris", "%n row(s) left").count(game.rowsToDig());
    return rules.goalLines > 0 ? plural("Tetris", "%1 / %n line(s)").count(rules.goalLines).arg(game.lines())
                               : Text();
}

} // namespace quarters::tetris
