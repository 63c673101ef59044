#include "gamecore/solver/Solver.h"

#include "gamecore/match/Session.h"
#include "gamecore/solver/action/ActionSearch.h"
#include "gamecore/solver/exact/ExactSearch.h"
#include "gamecore/solver/exact/MovePlayer.h"

#include <algorithm>

namespace quarters::solver {

namespace {

Answer answerToEndedMatch(const Start& start)
{
    Answer answer{.positions = 1, .hasTriedEverything = true};
    if (start.match.status().outcome == Outcome::Won)
        answer.win = {.replay = start.soFar, .status = start.match.status(), .isShortest = true};
    return answer;
}

/// The exact search gets only so far. Unless it ends with a proof or with a win that a person could play, the
/// search for action levels has its turn.
Answer solveQueueInRealTime(const Start& start, const Settings& settings)
{
    constexpr std::int64_t mostPositions = 2'000'000;
    Settings limited = settings;
    limited.maxPositions = std::min(settings.maxPositions, mostPositions);
    Answer exact = searchExactly(start, limited);
    if ((exact.win ? !exact.win->isTooFast : exact.hasTriedEverything) || settings.shouldStop())
        return exact;

    const auto joined = [&exact](Answer answer) {
        answer.positions = std::max(answer.positions, exact.positions);
        if (!answer.win)
            answer.win = exact.win;
        return answer;
    };
    Settings afterwards = settings;
    afterwards.onProgress = [&](const Answer& soFar) { settings.onProgress(joined(soFar)); };
    return joined(searchActionLevel(start, afterwards));
}

} // namespace

bool canBeWon(const Setup& setup)
{
    const MatchFormat format = setup.format();
    return format.seats > 0 && (format.hasRivals() || !setup.game->rules.goalOf(setup.rules).isEmpty());
}

void refuseUnlessItCanBeWon(const Setup& setup)
{
    refuseIfAny(setup.problems());
    if (!canBeWon(setup))
        throw Refusal(phrase("Solver", "This level has no goal, so there is no win to search for."));
}

bool isPuzzle(const Setup& setup)
{
    return puzzleGuideFor(setup) != nullptr;
}

Position positionOf(const Match& match)
{
    return positionIn(match, *puzzleGuideFor(match.setup()));
}

Answer solve(const MatchPlan& plan, const Settings& settings)
{
    const Session session(plan);
    return solveFrom(session.replay(), session.match(), settings);
}

Answer solveFrom(const Replay& replay, const Match& match, const Settings& settings)
{
    refuseUnlessItCanBeWon(match.setup());
    Start start{replay.cutAt(match), match};
    start.soFar.plan.lineup[0] = solverKey;
    if (match.isOver())
        return answerToEndedMatch(start);
    if (!isPuzzle(match.setup()))
        return searchActionLevel(start, settings);
    return match.format().isPuzzle ? searchExactly(start, settings) : solveQueueInRealTime(start, settings);
}

} // namespace quarters::solver
