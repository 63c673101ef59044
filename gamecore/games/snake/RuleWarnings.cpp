// What the author of a level is told about a goal that plainly cannot be reached.
#include "gamecore/games/snake/Rules.h"
#include "gamecore/games/snake/Vocabulary.h"
#include "gamecore/grid/FloodFill.h"
#include "gamecore/logic/Warnings.h"

#include <algorithm>

namespace quarters::snake {

namespace {

/// The placed fruit that stand in the way of a win, each marked at its cell.
Problems fruitOutOfReach(const Rules& rules, const Maze& maze, const FloodFill& fromStart)
{
    constexpr std::size_t mostMarked = 20;
    Cells walledOff;
    Cells inDeadEnds;
    const Cells placed = rules.placedFruit();
    const bool canReverse = rules.stepByKey && rules.startLength == 1 && rules.growthWait == 0;
    for (const Cell fruit : placed) {
        if (fromStart.distanceTo(fruit) == FloodFill::unreached)
            walledOff.push_back(fruit);
        else if (!canReverse && maze.isDeadEnd(fruit))
            inDeadEnds.push_back(fruit);
    }
    if (inDeadEnds.size() == 1) // It can be the last.
        inDeadEnds.clear();
    const auto lost = std::ssize(walledOff) + std::max<std::ptrdiff_t>(0, std::ssize(inDeadEnds) - 1);
    if (std::ssize(placed) - lost >= rules.fruitToWin())
        return {};

    Problems warnings;
    const auto mark = [&](const Cells& cells, const Text& message) {
        for (const Cell cell : std::span(cells).first(std::min(cells.size(), mostMarked)))
            warnings.push_back({"walls", message.arg(cell.x).arg(cell.y), cell});
    };
    mark(walledOff, phrase("Snake", "This cannot be won: the snake cannot reach the fruit at [%1, %2]."));
    mark(inDeadEnds,
         phrase("Snake",
                "This cannot be won: the fruit at [%1, %2] is in a dead end, and only the last one can be."));
    return warnings;
}

/// A move for each fruit, and no fewer than the way to the farthest that is needed.
int leastMoves(const Rules& rules, const FloodFill& fromStart)
{
    int needed = rules.fruitToWin();
    for (const Cell cell : fromStart.cells()) {
        if (rules.walls.at(cell) == Maze::fruit && --needed == 0)
            return std::max(rules.fruitToWin(), fromStart.distanceTo(cell));
    }
    return rules.fruitToWin();
}

logic::Circumstances circumstancesOf(const Rules& rules)
{
    const auto setsFruit
        = [](const logic::ChangedRule& changed) { return changed.rule->key == "fruitCount"; };
    const bool hasFruit = rules.fruitCount > 0
        || rules.walls.symbols().find(Maze::fruit) != std::string_view::npos
        || std::ranges::any_of(rules.program->changedRules, setsFruit);
    return {logic::Clock(rules.stepByKey), rules.timeLimitSeconds,
            hasFruit ? std::nullopt : std::optional(fruitKind)};
}

} // namespace

Problems Rules::warnings() const
{
    const int needed = fruitToWin();
    if (program) { // Sentences can change all that the checks below rely on.
        return logic::withWarningsAbout(*program, circumstancesOf(*this),
                                        hasTask() ? Problems() : warningsOnRanking(rankBy));
    }
    if (needed == 0)
        return warningsOnRanking(rankBy);
    const Maze drawn = maze();
    FloodFill fromStart;
    fromStart.run(drawn, start(), [&](Cell cell) { return !drawn.isWall(cell); });

    const int usualSpeed = speedKeys || speedUpPerFruit > 0 ? ticksPerSecond : movesPerSecond;
    const int topSpeed = stepByKey ? 1 : usualSpeed;
    Problems found
        = warningsOnTime(Ticks{leastMoves(*this, fromStart)} * ticksPerSecond / topSpeed, timeLimitSeconds);

    if (const auto placed = static_cast<int>(placedFruit().size()); placed > 0) {
        std::ranges::copy(fruitOutOfReach(*this, drawn, fromStart), std::back_inserter(found));
        if (fruitGoal > placed) {
            found.push_back(
                {"fruitGoal",
                 plural("Snake", "This goal is never reached: the level has only %n placed fruit(s).")
                     .count(placed)});
        }
    } else if (fruitCount == 0) {
        found.push_back({"fruitGoal", phrase("Snake", "This cannot be won: the level has no fruit.")});
    } else if (startLength + std::int64_t{needed - 1} * growthWait > fromStart.count()) {
        found.push_back(
            {"fruitGoal",
             plural("Snake", "This goal is out of reach: the snake fills the board after about %n fruit(s).")
                 .count((fromStart.count() - startLength + growthWait - 1) / growthWait)});
    }
    return found;
}

} // namespace quarters::snake
