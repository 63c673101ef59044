// Plays a replay again, and checks as it goes that the match is the one that was recorded.
#pragma once

#include "gamecore/match/Replay.h"

namespace quarters {

class Playback {
public:
    /// Throws a Refusal if the replay's rules have problems.
    explicit Playback(Replay replay);

    /// One tick. Throws a Refusal where the match departs from the record.
    void step();
    void runToEnd();
    bool atEnd() const { return m_match.ticks() >= m_replay->ticks; }

    const Match& match() const { return m_match; }
    const Replay& replay() const { return *m_replay; }

private:
    void verify() const;

    std::shared_ptr<const Replay> m_replay; // Shared, so that copies kept for seeking are cheap.
    Match m_match;
    Input m_input;
};

} // namespace quarters
