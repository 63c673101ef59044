// Drives a beam from one line towards a win. A narrow beam is quick and often enough. Each time that it dies
// out or gets no further, it starts again from further back, wider and in another style.
#pragma once

#include "gamecore/solver/action/Beam.h"

namespace quarters::solver {

class Backtracker {
public:
    /// A wider beam would take more than a few milliseconds to free.
    static constexpr int widestBeam = 3000;

    struct Task {
        int width = 1;          ///< While all goes well.
        std::size_t memory = 0; ///< In bytes.
        std::size_t opponentBytes = 0;
        Ticks horizon = 0; ///< It gives up at this tick.
        std::optional<quarters::Win> toBeat;
    };
    enum class End : std::uint8_t {
        Won,
        Stopped,
        Exhausted, ///< None of the guide's moves leads to a win, or to a better one.
        Outrun,    ///< The win to beat was quicker.
        AtHorizon,
        OutOfMemory,
    };

    Backtracker(Judge& judge, std::uint64_t seed) : m_judge(judge), m_random(seed) {}
    Backtracker(const Backtracker&) = delete;
    Backtracker& operator=(const Backtracker&) = delete;
    ~Backtracker() = default;

    End run(const Line& start, const Task& task, const Beam::Observer& observer);
    /// After a win, the line that has won. Otherwise the one that has lasted longest. It is kept up to date
    /// for the observer.
    const Line& result() const { return *m_result; }

private:
    /// Gives nothing if it has failed, and another attempt may not.
    std::optional<End> attempt(const Beam::Observer& observer);
    BeamStyle nextStyle();
    /// Some levels make the player wait, so now and then an attempt is narrower and waits much longer.
    bool isPatient() const { return m_failures % 3 == 2; }
    int widthDue() const;
    /// How wide a beam of such lines the memory allows.
    int widestFor(const Line& line) const;
    void noteCheckpoint(const Line& line);
    void noteAchievement(const Line& line);
    void goBack(int stuckAtMove, std::int64_t achieved);

    Judge& m_judge;
    Random m_random;
    Beam m_beam{m_judge, m_random};
    Task m_task;
    std::vector<Line> m_checkpoints; ///< The first is the start.
    std::size_t m_checkpointLimit = 0;
    std::optional<Line> m_result;
    int m_failures = 0;  ///< It falls again as the beam gets beyond them.
    int m_firstMove = 0; ///< Of this attempt.
    int m_stuckAtMove = 0;
    std::int64_t m_record = 0; ///< The most that was achieved before the last failure.
};

/// No less than the computer players in the seats after the first take in memory.
std::size_t bytesOfOpponents(const MatchPlan& plan, const ActionGuide& guide);
/// No less than a line with that match and such opponents takes, without its history.
std::size_t bytesOfLine(const Match& match, const ActionGuide& guide, std::size_t opponentBytes);

} // namespace quarters::solver
