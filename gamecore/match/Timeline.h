// A replay that can be wound to any tick. Playing it through once checks it and leaves copies of the
// match along the way, so that a seek never has far to go.
#pragma once

#include "gamecore/match/Playback.h"

#include <vector>

namespace quarters {

class Timeline {
public:
    static constexpr int maxBookmarks = 256;

    /// Throws a Refusal if the replay's rules have problems.
    explicit Timeline(Replay replay);

    /// Checks that many more ticks, so that the caller decides how much work is too much. Throws a
    /// Refusal where the match departs from the record.
    void check(Ticks ticks);
    bool isChecked() const { return m_front.atEnd(); }
    /// The match as far as it has been checked.
    const Match& checked() const { return m_front.match(); }

    /// The replay must have been checked.
    Status result() const { return replay().resultOf(checked()); }

    const Replay& replay() const { return m_front.replay(); }
    /// Stands at that tick, or at the nearest one that has been checked.
    Playback at(Ticks tick) const;

private:
    Playback m_front;
    Ticks m_spacing;
    std::vector<Playback> m_bookmarks; ///< One for each multiple of the spacing.
};

} // namespace quarters
