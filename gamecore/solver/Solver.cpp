#include "gamecore/solver/Solver.h"

#include "gamecore/match/Session.h"

namespace quarters::solver {

bool canBeWon(const Setup& setup)
{
    const MatchFormat format = setup.format();
    return format.seats > 0 && (format.hasRivals() || !setup.game->rules.goalOf(setup.rules).isEmpty());
}

Answer solve(const MatchPlan& plan, const Settings& settings)
{
    const Session session(plan);
    return solveFrom(session.replay(), session.match(), settings);
}

Answer solveFrom(const Replay& replay, const Match& match, const Settings& /*settings*/)
{
    if (!canBeWon(match.setup()))
        throw Refusal(phrase("Solver", "This level has no goal, so there is no win to search for."));
    Start start{replay.cutAt(match), match};
    start.soFar.plan.lineup[0].clear();
    return {}; // The search for action levels goes here.
}

} // namespace quarters::solver
