// Follows a match that is being recorded, so that it can be stopped while its replay still fits a file.
#pragma once

#include "gamecore/match/Replay.h"

namespace quarters {

class ReplaySizeGuard {
public:
    explicit ReplaySizeGuard(const MatchPlan& plan);

    /// Counts the step that the match has just made.
    void note(const Match& match);
    /// The limit that a step with this input could pass; empty if there is room for it.
    Text limitAhead(const Match& match, const Input& input) const;

private:
    std::size_t m_bytes;
    Ticks m_lastEventAt = 0;
};

} // namespace quarters
