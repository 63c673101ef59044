#include "app/ui/input/Seating.h"

#include "gamecore/solver/Solver.h"

namespace quarters {

bool hasSolverHints(const Setup& setup)
{
    return setup.format().isPuzzle && solver::canBeWon(setup);
}

Seating Seating::of(const MatchPlan& plan)
{
    const MatchFormat format = plan.setup.format();
    Seating seating{.game = plan.setup.game};
    for (int seat = 0; seat < format.seats; ++seat) {
        if (plan.lineup[seat].empty())
            seating.places.push_back(
                {seat, format.kind == MatchKind::TakeTurns ? 0 : static_cast<int>(seating.places.size()),
                 plan.setup.options[seat], plan.setup.rules, 0, static_cast<int>(seating.places.size())});
    }
    for (Place& place : seating.places)
        place.lacksHints = format.isPuzzle && !hasSolverHints(plan.setup);
    if (!seating.sharesKeys()) {
        Frame start;
        Match(plan.setup).draw(start);
        for (Place& place : seating.places)
            place.startsAt = start.seat(place.seat).focus.value_or(Point()).x;
    }
    return seating;
}

} // namespace quarters
