// The solver's way from a position of a puzzle to its win, move by move, and the searches that find it.
#pragma once

#include "gamecore/match/Session.h"
#include "gamecore/solver/Solver.h"

namespace quarters {

struct HintMove {
    Position from;
    std::shared_ptr<const Match> after;
    std::vector<int> buttons; ///< As they are pressed.
};

using HintPlan = std::vector<HintMove>;

/// Whether it is the button that takes a move back.
bool undoes(const Button& button);

/// The moves of a win that was found from that match.
HintPlan hintPlanOf(const solver::Win& win, Match from);

/// How far the player of a lost position must go back. Both are counts of moves made.
struct WayBack {
    std::int64_t lostFrom = 0;              ///< The positions from here to the present one are lost.
    std::optional<std::int64_t> winnableAt; ///< The latest that is known not to be lost.
    HintPlan plan;                          ///< From there.
};

/// Searches earlier and earlier positions of a lost game, and then narrows down the last one that can be won.
/// It gives what it knows when the settings stop it.
WayBack findWayBack(const Replay& replay, const Match& lost, const solver::Settings& settings);

} // namespace quarters
