#include "gamecore/games/asteroids/Body.h"

#include <algorithm>

namespace quarters::asteroids {

Vector Approach::closest(int ticks) const
{
    const std::int64_t speedSquared = velocity.rawDot(velocity) / Fixed::rawOne;
    if (speedSquared == 0)
        return offset;
    const std::int64_t when = -offset.rawDot(velocity) / speedSquared;
    return offset + velocity * Fixed::fromRaw(std::clamp<std::int64_t>(when, 0, Fixed(ticks).raw()));
}

Vector Approach::lead(Fixed missileSpeed) const
{
    // The cap keeps the aim near a body that outruns the missile.
    constexpr Fixed longestFlight = 3 * ticksPerSecond;
    Vector aim = offset;
    for (int refinement = 0; refinement < 3; ++refinement)
        aim = offset + velocity * std::min(aim.length() / missileSpeed, longestFlight);
    return aim;
}

} // namespace quarters::asteroids
