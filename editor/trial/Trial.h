// Judges rules by letting the computer play them at a person's pace.
#pragma once

#include "gamecore/game/GameDefinition.h"

#include <atomic>
#include <optional>
#include <vector>

namespace quarters {

inline constexpr int gamesPerTrial = 200;
/// A game that lasts this long is stopped, and counts as survived.
inline constexpr Ticks trialGameLimit = 10 * ticksPerMinute;

struct TrialGame {
    Ticks ticks = 0;
    std::int64_t score = 0;
    Outcome outcome = Outcome::Playing; ///< Still playing if it was stopped at the limit.

    friend bool operator==(const TrialGame&, const TrialGame&) = default;
};

using TrialGames = std::vector<TrialGame>;

/// With the game's everyday player in every seat. Seats that take turns each play a game of their own, so
/// the result is that of one of them on average. Gives nothing once `cancelled` is set.
std::optional<TrialGame> playTrialGame(const GameDefinition& game, const RuleValues& rules,
                                       std::uint64_t seed, const std::atomic<bool>& cancelled);

int countOutcomes(const TrialGames& games, Outcome outcome);

/// How many times as often the computer loses, for the time that it plays. Unlike the length of a
/// game, this does not take a quick win for a quick defeat.
double timesAsHard(const TrialGames& games, const TrialGames& usual);

/// Whether one of the rules gives a way to win.
bool hasGoal(const Schema& schema, const RuleValues& rules);

/// By the share of wins where there is a goal or a win, and otherwise "About twice as hard as the default."
Text difficultyVerdict(const TrialGames& games, const TrialGames& usual, bool withGoal = false);

/// Whether the wins of the two seats differ by more than chance would explain.
Text fairnessVerdict(const TrialGames& games);

} // namespace quarters
