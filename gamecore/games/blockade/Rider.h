// One snake of a round, with its own pace and counts.
#pragma once

#include "gamecore/base/Ticks.h"
#include "gamecore/games/blockade/Rules.h"
#include "gamecore/grid/GridSnake.h"

namespace quarters::blockade {

struct Rider : GridSnake {
    /// The rules that a level's logic can change for one player.
    struct Habits {
        int movesPerSecond = 0;
        int growthPeriod = 1;
        int gapEvery = 0;

        static Habits of(const Rules& rules)
        {
            return {rules.movesPerSecond, rules.growthPeriod, rules.gapEvery};
        }
    };

    Habits habits;
    int progress = 0; ///< Towards the next move, in sixtieths.
    int moves = 0;
    int deaths = 0;         ///< In the whole match.
    std::int64_t score = 0; ///< In this round. Only a level's things and sentences give any.

    bool isDue() const { return progress + habits.movesPerSecond >= ticksPerSecond; }
    /// How far the last move has come by the end of this tick.
    int percentOfMove() const { return 100 * (progress + habits.movesPerSecond) / ticksPerSecond; }

    // What its next move does.
    bool growsByItself() const { return (moves + 1) % habits.growthPeriod == 0; }
    bool leavesGap() const { return habits.gapEvery > 0 && (moves + 1) % habits.gapEvery == 0; }
    bool keepsTail() const { return growsByItself() || growthOwed > 0 || leavesGap(); }

    /// At least how many cells its tail gives up in that many moves. It may be less than 0.
    int cellsLeftIn(int count) const
    {
        const auto multiplesOf
            = [&](int period) { return period > 0 ? (moves % period + count) / period : 0; };
        return count - multiplesOf(habits.growthPeriod) - multiplesOf(habits.gapEvery) - growthOwed;
    }
};

} // namespace quarters::blockade
