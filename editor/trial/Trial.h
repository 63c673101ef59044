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

/// With the game's everyday player in every seat. Gives nothing once `cancelled` is set.
std::optional<TrialGame> playTrialGame(const GameDefinition& game, const RuleValues& rules,
                                       std::uint64_t seed, const std::atomic<bool>& cancelled);

int countOutcomes(const TrialGames& games, Outcome outcome);

/// How many times as often the computer loses, for the time that it plays. Unlike the length of a
/// game, this does not take a quick win for a quick defeat.
double timesAsHard(const TrialGames& games, const TrialGames& usual);

/// "About twice as hard as the default."
Text difficultyVerdict(const TrialGames& games, const TrialGames& usual);

/// Whether the wins of the two seats differ by more than chance would explain.
Text fairnessVerdict(const TrialGames& games);

} // namespace quarters
