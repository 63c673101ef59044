// The rules that the goals of all games share: a time limit, how results are ranked, and a fixed seed.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters {

enum class RankBy : std::uint8_t { Score, Time, GoalFirst, Moves };

/// The group of rules that the editor shows first.
Text goalGroup();

/// The rules `timeLimitSeconds` and `rankBy`.
Rule timeLimitRule();
Rule rankByRule();
/// `rankBy` for a game that counts moves or pieces.
Rule rankByRuleWithMoves();
/// `fixedSeed`. defineGame() honours it for a rules struct that has a member of that name.
Rule fixedSeedRule();

/// Without a task there is nothing to race for, so results are then ranked by score.
Ranking rankingFor(RankBy rankBy, bool hasTask);

/// A race for a goal is best ranked by time, or in a puzzle by moves. Anything else is ranked by score.
Suggestion suggestedRanking(bool isRace, bool isPuzzle = false);

/// Warns that rules which set no task cannot be ranked by time.
Problems warningsOnRanking(RankBy rankBy);

/// The task with its time limit. Without a task, it says how long to last.
Text goalText(const Text& task, int timeLimitSeconds);
/// Warns if the time limit is shorter than the goal needs.
Problems warningsOnTime(Ticks leastNeeded, int timeLimitSeconds);

} // namespace quarters
