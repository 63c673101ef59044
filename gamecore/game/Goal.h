// Decides when a goal or a limit ends a game. The game says whether its task, such as eating 30 fruit, is
// done. At a limit, a game with a task is lost, and one without is won, because lasting was the aim.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters {

class Goal {
public:
    /// A time limit of 0 is none.
    Goal(bool hasTask, int timeLimitSeconds, Ranking ranking)
        : m_limit(Ticks{timeLimitSeconds} * ticksPerSecond)
        , m_hasTask(hasTask)
        , m_ranking(ranking)
    {
    }

    /// One tick passes. The last seconds are counted aloud.
    void tick(Events& events);
    /// In a puzzle, a move passes in place of a second.
    void countMove() { m_ticks += ticksPerSecond; }
    /// The moves that the limit still allows in a puzzle. None if there is no limit.
    std::optional<Ticks> movesLeft() const
    {
        return m_limit > 0 ? std::optional((m_limit - m_ticks) / ticksPerSecond) : std::nullopt;
    }
    Ticks ticks() const { return m_ticks; }
    bool hasTask() const { return m_hasTask; }
    /// Whether the task or the clock is sure to end the game.
    bool hasEnd() const { return m_hasTask || m_limit > 0; }

    /// Playing, until the task is done or the time is up.
    Outcome outcome(bool isTaskDone) const
    {
        if (isTaskDone)
            return Outcome::Won;
        return m_limit > 0 && m_ticks >= m_limit ? outcomeAtLimit() : Outcome::Playing;
    }
    /// How the game ends at any limit, be it of time or of pieces.
    Outcome outcomeAtLimit() const { return m_hasTask ? Outcome::Lost : Outcome::Won; }

    /// For the music: the last ten seconds are desperate.
    int danger() const;
    /// Adds the time that is left or, in a race without a limit, the time so far.
    void addReadout(Frame& frame) const;
    /// How far a lost game came: in its task if it has one, and otherwise in time, as in "0:42 / 1:00".
    Text progress(Text inTheTask) const;

private:
    Ticks m_limit;
    Ticks m_ticks = 0;
    bool m_hasTask;
    Ranking m_ranking;
};

} // namespace quarters
