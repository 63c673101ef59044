// Rates lines of play in one level, by what the game's guide sees and what the level's sentences ask for.
#pragma once

#include "gamecore/solver/action/Line.h"

namespace quarters::solver {

/// Throws a std::logic_error for a game that has none.
std::unique_ptr<ActionGuide> actionGuideFor(const Setup& setup);
/// The logic of that match's level. It is null if there is none, and otherwise lasts as long as the match.
const logic::Program* programOf(const Match& match, ActionGuide& guide);

class Judge {
public:
    /// With pointsPerStep above 0, so many points count as much as a step towards the win. The match and the
    /// guide outlive it.
    Judge(const Match& match, ActionGuide& guide, std::optional<int> bannedSentence,
          std::int64_t pointsPerStep);
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;
    ~Judge() = default;

    ActionGuide& guide() const { return m_guide; }
    const Aims& aims() const { return m_way.aims(); }

    /// A line that begins there.
    Line begin(const Match& match, const Bots& opponents);
    /// Whether the line's last move has fired the sentence that is banned.
    bool isBarred(const Line& line) const { return m_banned && line.progress.justFired[*m_banned]; }
    /// Call it after each move.
    void rate(Line& line);

private:
    ActionGuide& m_guide;
    std::optional<int> m_banned;
    std::int64_t m_pointsPerStep;
    WayToWin m_way;
    ProgressReader m_reader{m_way};
    Sight m_sight;
};

} // namespace quarters::solver
