// Says when a level of waves is won or its time is up. It stands outside the mix, whose flyers play on
// for ever and know of no goal.
#pragma once

#include "gamecore/flyers/SharedRules.h"
#include "gamecore/game/Goal.h"

namespace quarters::flyers {

class Referee {
public:
    explicit Referee(const WaveGoal& goal)
        : m_goal(goal.goalWaves > 0, goal.timeLimitSeconds, goal.ranking())
        , m_wavesToWin(goal.goalWaves)
    {
    }

    /// After each tick of the field that it watches. The clock stops with the last life, so that nobody
    /// lasts by the time that the wreck takes to burn.
    void watch(int wavesCleared, bool hasLives, Events& events);
    /// Playing, until the goal is reached or the time is up.
    Outcome verdict() const { return m_goal.outcome(m_goal.hasTask() && m_wavesCleared >= m_wavesToWin); }

    /// Adds that wave's number or, with a goal, how many are cleared.
    void drawWaves(Frame& frame, int wave) const;
    /// Adds the time and, if the game is over without a win, how far it came.
    void drawClock(Frame& frame, bool isOver) const;
    /// For the card at the end.
    std::vector<Readout> figures() const;
    /// For the music: the last life is as tense as the last seconds.
    int danger(int lives) const { return lives == 1 ? Mood::desperate : m_goal.danger(); }

private:
    Goal m_goal;
    int m_wavesToWin;
    int m_wavesCleared = 0;
    std::int64_t m_shots = 0;
    std::int64_t m_hits = 0;
};

} // namespace quarters::flyers
