#include "gamecore/games/tetris/Rules.h"

#include "gamecore/game/TeamsRule.h"
#include "gamecore/games/tetris/Vocabulary.h"
#include "gamecore/logic/Declarations.h"
#include "gamecore/logic/Goal.h"

namespace quarters::tetris {

void Rules::complete(const RuleValues& values)
{
    if (const int limit = puzzle ? std::exchange(timeLimitSeconds, 0) : 0;
        limit > 0) // It counts pieces there.
        pieceLimit = pieceLimit > 0 ? std::min(pieceLimit, limit) : limit;

    const auto compiled
        = logic::compile(values, RuleList<Rules>::described().rules(), vocabulary(), {width, height});
    program = compiled;
    if (!compiled)
        return;
    for (logic::Kind& kind : compiled->kinds) {
        kind.size = 1;
        kind.look.isDeadly = false;
    }
    for (logic::Layer& layer : compiled->layers) { // Garbage rows lift them with the start board.
        for (logic::Placement& thing : layer.things)
            thing.cell.y -= layer.isLater ? 0 : garbageRows;
    }
}

bool Rules::isDig() const
{
    const auto isThereAtStart
        = [](const logic::Layer& layer) { return !layer.isLater && !layer.things.empty(); };
    return digToWin
        && (garbageRows > 0 || !startBoard.filledCells().empty()
            || (program && std::ranges::any_of(program->layers, isThereAtStart)));
}

Problems Rules::check() const
{
    Problems problems = program ? program->problems : Problems();
    if (speedLevels.front().from != 0)
        problems.push_back({"speedLevels", phrase("Tetris", "The first level must begin at 0."), Cell{0, 0}});
    if (startLevel > std::ssize(speedLevels)) {
        problems.push_back({"startLevel",
                            phrase("Tetris", "There is no level %1: the speed levels end at %2.")
                                .arg(startLevel)
                                .arg(std::ssize(speedLevels))});
    }

    const std::vector<std::string> rows = startBoard.toRows();
    for (int y = 0; y < height; ++y) {
        if (rows[y].find(CellGrid::empty) == std::string::npos) {
            problems.push_back(
                {"startBoard",
                 phrase("Tetris", "Row %1 from the floor is full. Leave a gap in it.").arg(height - y),
                 Cell{0, y}});
        }
    }
    if (const int room = height - startBoard.cropped(Anchor::Bottom).height(); garbageRows > room)
        problems.push_back({"garbageRows", phrase("Tetris", "The well has room for at most %1.").arg(room)});
    if (garbageReserve > 0 && garbageRows == 0)
        problems.push_back(
            {"garbageReserve", phrase("Tetris", "Further garbage needs garbage rows to take the place of.")});
    if (practice && players > 1)
        problems.push_back({"practice", phrase("Tetris", "Practice is for one player.")});
    if (puzzle && players > 1)
        problems.push_back({"puzzle", phrase("Tetris", "A puzzle is for one player.")});
    std::ranges::copy(checkTeams(teams, players), std::back_inserter(problems));
    return problems;
}

Text Rules::goal() const
{
    if (players > 1)
        return plural("Tetris", "Win %n round(s)").count(roundsToWin);
    Text task;
    const auto offer = [&](const Text& way) {
        task = task.isEmpty() ? way : phrase("Goals", "%1 or %2").arg(task).arg(way);
    };
    if (goalSpins > 0)
        offer(plural("Tetris", "%n T-spin(s)").count(goalSpins));
    if (isDig())
        offer(garbageReserve > 0
                  ? plural("Tetris", "%n row(s) of garbage").count(garbageRows + garbageReserve)
                  : phrase("Tetris", "the rows at the start"));
    // A puzzle often keeps the lines of the marathon that it was made from.
    const int mostLines = startBoard.height() + garbageRows + 4 * pieceLimit / width;
    if (goalLines > 0 && (task.isEmpty() || pieceLimit == 0 || goalLines <= mostLines))
        offer(plural("Tetris", "%n line(s)").count(goalLines));

    if (task.isEmpty() && isWonByLogic())
        return goalText(logic::goalOf(*program), timeLimitSeconds);
    if (task.isEmpty() && pieceLimit > 0) {
        const Text placing = plural("Tetris", "Place %n piece(s)").count(pieceLimit);
        return timeLimitSeconds == 0 ? placing
                                     : phrase("Tetris", "%1, or last for %2")
                                           .arg(placing)
                                           .arg(Text::duration(Ticks{timeLimitSeconds} * ticksPerSecond));
    }
    if (!task.isEmpty()) {
        task = pieceLimit > 0 ? plural("Tetris", "Clear %1 with %n piece(s)").count(pieceLimit).arg(task)
                              : phrase("Tetris", "Clear %1").arg(task);
        if (faultLimit > 0)
            task = plural("Tetris", "%1 before %n finesse fault(s)").count(faultLimit).arg(task);
    }
    return goalText(task, timeLimitSeconds);
}

std::vector<Suggestion> Rules::suggestions() const
{
    // The default number of lines only ends a marathon, which is played for its score.
    const bool isMarathon = goalLines == Rules().goalLines && goalSpins == 0 && !isDig() && !isWonByLogic();
    std::vector<Suggestion> suggested{suggestedRanking(hasGoal() && !isMarathon && players == 1, puzzle)};
    if (isWonByLogic())
        suggested.push_back({.key = "goalLines", .value = 0, .yieldsToChoice = false});
    return suggested;
}

MatchFormat Rules::format() const
{
    return {.seats = players,
            .ranking = players > 1 ? Ranking::Duel : rankingFor(rankBy, hasGoal()),
            .isPractice = practice,
            .isPuzzle = puzzle,
            .teams = Teams(teams)};
}

int Rules::levelAt(std::int64_t lines, std::int64_t score) const
{
    const std::int64_t progress = levelBy == LevelBy::Lines ? lines : score;
    const auto later = std::ranges::upper_bound(speedLevels, progress, {}, &SpeedLevel::from);
    // A sentence may have set a start level that the table lacks.
    return std::min(static_cast<int>(speedLevels.size()),
                    std::max(startLevel, static_cast<int>(later - speedLevels.begin())));
}

} // namespace quarters::tetris
