// Says when a level of waves is won or its time is up. It stands outside the mix, whose flyers play on
// for ever and know of no goal.
#pragma once

#include "gamecore/flyers/Deed.h"
#include "gamecore/flyers/SharedRules.h"
#include "gamecore/game/Goal.h"

#include <span>

namespace quarters::flyers {

class Referee {
public:
    explicit Referee(const WaveGoal& goal)
        : m_goal(goal.hasTask(), goal.timeLimitSeconds, goal.ranking())
        , m_wavesToWin(goal.goalWaves)
    {
    }

    /// After each tick of the field that it watches. The clock stops with the last life, so that nobody
    /// lasts by the time that the wreck takes to burn.
    void watch(int wavesCleared, bool hasLives, std::span<const Deed> deeds, Events& events);
    /// How the level's sentences have ended the game, which counts before the waves and the time.
    void hear(bool wins, bool loses);
    /// Playing, until the goal is reached or the time is up.
    Outcome verdict() const
    {
        return m_bySentence.value_or(m_goal.outcome(m_wavesToWin > 0 && m_wavesCleared >= m_wavesToWin));
    }
    std::int64_t shots() const { return m_shots; }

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
    std::optional<Outcome> m_bySentence;
    int m_wavesCleared = 0;
    std::int64_t m_shots = 0;
    std::int64_t m_hits = 0;
};

} // namespace quarters::flyers
