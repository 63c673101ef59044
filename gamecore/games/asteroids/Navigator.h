// Flies a computer player's errands in a level with things: to what it can collect, to what a sentence waits
// for, and into range of what it can destroy. It goes round whatever is solid or deadly.
#pragma once

#include "gamecore/games/asteroids/Radar.h"

namespace quarters::asteroids {

class Navigator {
public:
    /// Call it in every tick. It gives no course while the ship moves as it should, and so is free to aim.
    std::optional<Course> steer(const Asteroids& game, const Ship& ship,
                                const std::vector<Contact>& contacts);

private:
    std::optional<Vector> m_waypoint; ///< In cells.
    int m_untilPlan = 0;
    bool m_isCorrecting = false;
};

} // namespace quarters::asteroids
