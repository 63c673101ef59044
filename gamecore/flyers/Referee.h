// Says when a level of waves is won or its time is up. It stands outside the mix, whose flyers play on
// for ever and know of no goal.
#pragma once

#include "gamecore/game/Goal.h"
#include "gamecore/rules/RuleList.h"

namespace quarters::flyers {

/// The rules that every game of waves has for its goal.
struct WaveGoal {
    int goalWaves = 0;
    int timeLimitSeconds = 0;
    RankBy rankBy = RankBy::Score;

    /// The rules struct has members of these names, and `players` and `fixedSeed`.
    template <typename Rules>
    static WaveGoal of(const Rules& rules)
    {
        return rules.players == 0 ? WaveGoal()
                                  : WaveGoal{rules.goalWaves, rules.timeLimitSeconds, rules.rankBy};
    }

    template <typename Rules>
    static void describe(RuleList<Rules>& list)
    {
        list.group(goalGroup());
        list.add(&Rules::goalWaves, wavesRule());
        list.add(&Rules::timeLimitSeconds, timeLimitRule());
        list.add(&Rules::rankBy, rankByRule());
        list.add(&Rules::fixedSeed, fixedSeedRule());
    }

    static Rule wavesRule();
    Text text() const;
    /// Between two who take turns, a win says who scored more, so only the score can be ranked.
    MatchFormat formatFor(int players, bool together = false) const;
    Problems warnings(int players, Ticks leastNeeded) const;
};

class Referee {
public:
    explicit Referee(const WaveGoal& goal) : m_goal(goal), m_clock(goal.timeLimitSeconds) {}

    /// After each tick of the field that it watches. The clock stops with the last life, so that nobody
    /// lasts by the time that the wreck takes to burn.
    void watch(int wavesCleared, bool hasLives, Events& events);
    /// Playing, until the goal is reached or the time is up.
    Outcome verdict() const;

    /// That wave's number or, with a goal, how many are cleared.
    void drawWaves(Frame& frame, int wave) const;
    /// The time; and if the game is over without a win, how far it came.
    void drawClock(Frame& frame, bool isOver) const;
    /// For the card at the end.
    std::vector<Readout> figures() const;
    /// For a Mood: the last life is as tense as the last seconds.
    int danger(int lives) const { return lives == 1 ? Mood::desperate : m_clock.danger(); }

private:
    WaveGoal m_goal;
    TimeLimit m_clock;
    int m_wavesCleared = 0;
    std::int64_t m_shots = 0;
    std::int64_t m_hits = 0;
};

} // namespace quarters::flyers
