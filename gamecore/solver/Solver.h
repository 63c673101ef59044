// Searches any level of any game for a win of the first seat. It plays only through Match.
#pragma once

#include "gamecore/game/Position.h"
#include "gamecore/solver/common/Search.h"

namespace quarters::solver {

/// Whether there is anything to search for: the level has a goal, or rivals to beat.
bool canBeWon(const Setup& setup);
/// Throws a Refusal if the setup has problems, or there is nothing to search for.
void refuseUnlessItCanBeWon(const Setup& setup);

/// Whether it searches the level exactly. That takes turn-based levels, and Tetris with a short fixed queue.
bool isPuzzle(const Setup& setup);

/// The position of a match that isPuzzle(), without its clock and its history. It is empty once the match is
/// over.
Position positionOf(const Match& match);

/// Returns once it has an exact answer, or when the settings stop it. gamecore has no clock, so a limit of
/// time is the caller's shouldStop. Whoever the lineup has in the first seat is replaced, by the solverKey.
/// Throws a Refusal if the plan has problems or cannot be won.
Answer solve(const MatchPlan& plan, const Settings& settings);

/// The same from the middle of a replay, whose inputs from that match's tick on are ignored. It takes no move
/// back, so "impossible" means that this position is lost.
Answer solveFrom(const Replay& replay, const Match& match, const Settings& settings);

} // namespace quarters::solver
