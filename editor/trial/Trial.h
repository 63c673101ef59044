// Judges rules by letting the computer play them at a person's pace.
#pragma once

#include "gamecore/match/Replay.h"

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

namespace quarters {

inline constexpr int gamesPerTrial = 200;
/// So many games tell whether a computer player understands a level. It must win half of them.
inline constexpr int probingGames = 10;
/// A game that follows the solver's plan costs far more, so a trial has only so many of them.
inline constexpr int followingGames = 20;
/// A game that lasts this long is stopped, and counts as survived.
inline constexpr Ticks trialGameLimit = 10 * ticksPerMinute;

struct TrialDeath {
    Death death;
    Ticks tick = 0;

    friend bool operator==(const TrialDeath&, const TrialDeath&) = default;
};

struct TrialGame {
    Ticks ticks = 0;
    std::int64_t score = 0;
    Outcome outcome = Outcome::Playing; ///< Still playing if it was stopped at the limit.
    std::uint64_t seed = 0;
    std::vector<TrialDeath> deaths;
    std::shared_ptr<const Replay>
        replay; ///< Only of a game that followed the solver. Any other is played again.

    friend bool operator==(const TrialGame&, const TrialGame&) = default;
};

using TrialGames = std::vector<TrialGame>;

/// A plan with that kind of computer player in every seat, by default the game's everyday player.
MatchPlan trialPlan(const GameDefinition& game, const RuleValues& rules, const std::string& player = {});

/// Seats that take turns each play a game of their own, so the result is that of one of them on average.
/// Gives nothing once `cancelled` is set. Another thread can read from `reached` how far the game has come.
std::optional<TrialGame> playTrialGame(MatchPlan plan, std::uint64_t seed, const std::atomic<bool>& cancelled,
                                       std::atomic<Ticks>* reached = nullptr);
/// Plays the same game again and records it, so that it can be watched.
Replay recordTrialGame(MatchPlan plan, std::uint64_t seed);

/// Follows the solver's win with the slips of that seed. Gives nothing if it cannot tell how the game would
/// end.
std::optional<TrialGame> followTrialGame(const Replay& win, std::uint64_t seed,
                                         const std::atomic<bool>& cancelled);

/// Whether the level has a goal that a computer player may not understand. A duel of equals does not count,
/// since it is judged only for its fairness.
bool mayBafflePlayer(const MatchPlan& plan);
bool isDuelOfEquals(const MatchPlan& plan);

int countOutcomes(const TrialGames& games, Outcome outcome);
int percentWon(const TrialGames& games);

/// How many times as often the computer loses, for the time that it plays. Unlike the length of a
/// game, this does not take a quick win for a quick defeat.
double timesAsHard(const TrialGames& games, const TrialGames& usual);

/// Whether one of the rules gives a way to win.
bool hasGoal(const Schema& schema, const RuleValues& rules);

/// How far, in percentage points, the true share of wins may lie from that of these games, 19 times in 20.
int marginOfWins(const TrialGames& games);
/// The median time of the games that were won, if there are any.
std::optional<Ticks> timeToWin(const TrialGames& games);

/// Says how hard rules with a goal are. It goes only by the share of wins, so a level that is won more often
/// is never called harder.
Text verdictOnWins(const TrialGames& games);
/// Says how hard rules without a goal are, as in "About twice as hard as the default."
Text verdictOnLosses(const TrialGames& games, const TrialGames& usual);

/// Says whether the first seat's share of the wins is further from an even one than chance would explain.
Text fairnessVerdict(const TrialGames& games, int seats);

} // namespace quarters
