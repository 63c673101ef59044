// What games played for quarters have in common: players who take turns or play together, a number of
// lives, and waves.
#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/game/Goal.h"

namespace quarters::flyers {

inline constexpr int mostTakingTurns = 2;

/// The rule `players`, where 0 is the attract screen.
Rule playersRule();
Rule togetherRule();
/// More than two cannot take turns.
Problems checkPlayers(int players, bool together);
Rule livesRule();
Rule startWaveRule();
/// A column of a `waves` table, in tenths of a second.
Rule saucerColumn();
inline constexpr int ticksPerTenth = ticksPerSecond / 10;

inline MatchFormat formatFor(int players)
{
    return {.seats = players, .takeTurns = players > 1};
}

/// When every life is spent: one player has lost, and of two the higher score wins.
Outcome finalOutcome(int players, const Status& status);
/// A lone player's last life is gone. Of two, one has won.
void playGameOver(int players, Events& events);
/// The same for a game that its referee has ended, if it has.
void playVerdict(int players, Outcome verdict, Events& events);

Text playerName(int seat);
Readout scoreReadout(int players, int seat, std::int64_t score, Color color);
Readout waveReadout(int wave);

inline constexpr Sound extraLifeSound{.wave = Waveform::Triangle,
                                      .fromHz = 784,
                                      .ms = 70,
                                      .volume = 55,
                                      .notes = 6,
                                      .semitones = {0, 4, 7, 12, 7, 12}};

} // namespace quarters::flyers
