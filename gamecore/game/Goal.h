// What the goals of all games share: a time limit, how results are ranked, and a fixed seed.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters {

enum class RankBy : std::uint8_t { Score, Time, GoalFirst };

/// The group of rules that the editor shows first.
Text goalGroup();

/// `timeLimitSeconds` and `rankBy`, for a game that did not have them from the start.
Rule timeLimitRule();
Rule rankByRule();
/// `fixedSeed`. defineGame() honours it for a rules struct that has a member of that name.
Rule fixedSeedRule();

/// A race needs something to race for.
Ranking rankingFor(RankBy rankBy, bool hasTask);

/// For rules that set no task.
Problems warningsOnRanking(RankBy rankBy);

/// The task with its time limit; or, if it is empty, how long to last; or nothing.
Text goalText(const Text& task, int timeLimitSeconds);
/// For a goal that needs at least that long. Empty unless the limit is shorter.
Problems warningsOnTime(Ticks leastNeeded, int timeLimitSeconds);

inline constexpr Sound lastSecondsSound{.wave = Waveform::Sine, .fromHz = 988, .ms = 70, .volume = 45};

/// Counts a game's ticks against its time limit.
class TimeLimit {
public:
    /// With 0, there is none.
    explicit TimeLimit(int seconds) : m_limit(Ticks{seconds} * ticksPerSecond) {}

    /// One tick passes. It counts the last seconds aloud.
    void tick(Events& events);
    bool isUp() const { return m_limit > 0 && m_ticks >= m_limit; }

    /// For a Mood: the last ten seconds are desperate.
    int danger() const
    {
        return m_limit > 0 && m_limit - m_ticks < Ticks{10} * ticksPerSecond ? Mood::desperate : 0;
    }

    /// Adds the time that is left or, in a race without a limit, the time so far.
    void addReadout(Frame& frame, Ranking ranking) const;
    /// "0:42 / 1:00".
    Text progress() const;

private:
    Ticks m_limit;
    Ticks m_ticks = 0;
};

} // namespace quarters
