// What a level's logic did in one game: when each sentence fired, and how the counters went. It is written as
// the game is played, and can give the match as it stood at any instant. In a puzzle it tells of the moves
// that stand, and not of those that were taken back.
#pragma once

#include "editor/timeline/Courses.h"
#include "gamecore/match/Match.h"
#include "gamecore/match/Script.h"

namespace quarters {

class PlayLog {
public:
    struct Counter {
        std::string name;
        Text label;
        std::vector<ValueCourse> seats;
    };

    /// The match has not begun, and its game has things and logic.
    explicit PlayLog(const Match& match);
    /// Call this after each tick.
    void follow(const Match& match);

    const Setup& setup() const { return m_bookmarks.front().setup(); }
    int seats() const { return m_bookmarks.front().format().seats; }
    bool countsMoves() const { return m_bookmarks.front().format().isPuzzle; }
    /// Whether a tick has been played, or in a puzzle a move has been made.
    bool hasBegun() const { return m_length > 0 || m_tickOfMove.size() > 1; }
    /// The last instant. The courses may go on beyond it, with moves that can still be redone.
    Instant length() const { return m_length; }

    /// One for each record of the rule `logic`.
    const std::vector<FiringCourse>& sentences() const { return m_sentences; }
    /// The designer's own, those of the game that sentences name and the result line reports, and the score.
    const std::vector<Counter>& counters() const { return m_counters; }
    /// The number of the round, the wave or the level.
    const ValueCourse& rounds() const { return m_rounds; }

    Match matchAt(Instant instant) const;

private:
    void listCounters(const Match& match);
    void keepForSeeking(const Match& match);
    bool followMoves(const Match& match);
    void forgetAfter(Instant last);
    void noteFirings(const Events& events);
    void noteCounters(const Match& match);

    Instant m_length = 0;
    std::vector<FiringCourse> m_sentences;
    std::vector<Counter> m_counters;
    ValueCourse m_rounds;
    std::vector<Ticks> m_tickOfMove{0};
    bool m_hasNotedStart = false;

    Script m_inputs;
    Ticks m_spacing = ticksPerSecond;
    std::vector<Match> m_bookmarks; ///< One for each multiple of the spacing.
};

} // namespace quarters
