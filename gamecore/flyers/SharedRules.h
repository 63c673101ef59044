// The rules that both shooters have: who plays, with how many lives, and how many waves win.
#pragma once

#include "gamecore/game/GoalRules.h"
#include "gamecore/logic/Goal.h"
#include "gamecore/logic/Program.h"
#include "gamecore/rules/RuleList.h"

namespace quarters::flyers {

/// The rule `players`, where 0 is the attract screen.
Rule playersRule();
Rule togetherRule();
/// More than two cannot take turns.
Problems checkPlayers(int players, bool together);
Rule livesRule();
Rule startWaveRule();
/// The rule `starts`, on the cells of the level's layers.
Rule playerStartsRule(Text help, const GridShape& board);
/// Empty if that seat has the game's usual place. Two who take turns share a single start.
std::optional<StartCell> startOf(int seat, const Starts& starts, bool isCrew);
Rule shotsPerPressRule();
Rule shieldedRule();
/// A column of a `waves` table, in tenths of a second.
Rule saucerColumn();
inline constexpr int ticksPerTenth = ticksPerSecond / 10;

/// The rules that every game of waves has for its goal.
struct WaveGoal {
    int goalWaves = 0;
    int timeLimitSeconds = 0;
    RankBy rankBy = RankBy::Score;
    Text goalOfLogic; ///< Empty unless a sentence wins.

    /// The rules struct has members of these names, and `players`, `fixedSeed` and `program`.
    template <typename Rules>
    static WaveGoal of(const Rules& rules)
    {
        return rules.players == 0
            ? WaveGoal()
            : WaveGoal{rules.goalWaves, rules.timeLimitSeconds, rules.rankBy,
                       rules.program && rules.program->canBeWon ? logic::goalOf(*rules.program) : Text()};
    }

    template <typename Rules>
    static void describe(RuleList<Rules>& list)
    {
        list.group(goalGroup());
        list.add(&Rules::goalWaves, wavesRule());
        list.add(&Rules::timeLimitSeconds, timeLimitRule());
        list.add(&Rules::rankBy, rankByRule());
        list.add(&Rules::fixedSeed, fixedSeedRule());
        list.unusedIf(
            {"together", "goalWaves", "timeLimitSeconds", "rankBy"},
            [](const Rules& rules) { return rules.players == 0; },
            phrase("Flyers", "No effect on the attract screen."));
        list.unusedIf(
            {"together"}, [](const Rules& rules) { return rules.players == 1; },
            phrase("Rules", "No effect with one player."));
        list.unusedIf(
            {"rankBy"}, [](const Rules& rules) { return rules.players > 1 && !rules.together; },
            phrase("Flyers", "No effect when players take turns."));
    }

    static Rule wavesRule();
    bool hasTask() const { return goalWaves > 0 || !goalOfLogic.isEmpty(); }
    Text text() const;
    Ranking ranking() const { return rankingFor(rankBy, hasTask()); }
    Suggestion suggestedRankingFor(int sides) const { return suggestedRanking(hasTask() && sides == 1); }
    MatchFormat formatFor(int players, bool together) const;
    Problems warnings(int players, Ticks leastNeeded) const;
};

} // namespace quarters::flyers
