// A recorded run that keeps in step with a match under the same rules, to be raced. It never touches the
// match.
#pragma once

#include "gamecore/match/Playback.h"

#include <map>

namespace quarters {

class Ghost {
public:
    /// A ghost of the player in that seat. It plays the run through twice. Throws a Refusal if it does not
    /// check.
    Ghost(Replay run, int seat, Text name);

    const Replay& run() const { return m_start.replay(); }

    /// Call it after each tick. A match that has gone back in time is a new race.
    void follow(const Match& match);

    /// The figure shows only if chance deals that match what it dealt the run, or it would chase nothing.
    void draw(const Match& match, Frame& frame) const;
    /// Under its name: the seconds by which the player is behind (+) or ahead (−), or the points.
    Readout pace() const;

private:
    bool goesByTime() const;

    Text m_name;
    Playback m_start;
    Playback m_now;
    int m_seat;
    std::int64_t m_moves = 0; ///< Of the whole run.
    bool m_fitsAnySeed = false;
    std::map<std::int64_t, Ticks> m_splits; ///< When it first had each headway.

    struct Race {
        Ticks ticks = 0;
        std::int64_t headway = 0;
        std::int64_t lead = 0; ///< The player's, in ticks or in points.
    } m_race;
};

} // namespace quarters
