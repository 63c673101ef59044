// Short ways to write levels in real time in tests, and to check the solver's replays of them.
#pragma once

#include "gamecore/solver/Solver.h"
#include "tests/support/LogicLevels.h"

namespace quarters::test {

/// Snake at five moves a second, which starts at [2, 0] heading right. The rows give its size and its things,
/// among which `k` is a key, `d` a door, `e` an exit, `c` a crate, `t` a target, `x` spikes and `o` a coin.
/// The sentences are JSON with single quotes.
MatchPlan snakeRoom(const std::vector<std::string>& rows, const std::string& sentences,
                    const std::vector<std::string>& more = {});
/// The key removes the door, and the exit wins.
inline const std::string keyAndExit = "{'when': {'touched': 'key'}, 'do': [{'remove': 'door'}]},"
                                      "{'when': {'touched': 'exit'}, 'do': [{'end': 'win'}]}";

MatchPlan actionLevel(const std::string& game, const std::vector<std::string>& changes,
                      const std::vector<std::string>& opponents = {});
MatchPlan exampleLevel(const std::string& game, const std::string& name);

solver::Settings untilFirstWin(std::int64_t positions = 50'000);
/// Fails the test if there is none.
Replay firstWinOf(const MatchPlan& plan);

/// Plays the first seat's presses in a Session, and checks that this gives the same replay.
Match playedInASession(const Replay& replay);
/// Checks every limit that the documentation states.
void checkPaceOf(const Replay& replay);

} // namespace quarters::test
