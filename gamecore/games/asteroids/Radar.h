// What a computer player sees from the ship: the nearest things, and how they move.
#pragma once

#include "gamecore/games/asteroids/Coins.h"

namespace quarters::asteroids {

struct Contact {
    enum class Kind : std::uint8_t { Rock, Saucer, Shot };

    Approach approach; ///< It is measured from the ship.
    Kind kind = Kind::Rock;
    bool isTargeted = false; ///< A missile is on its way to it.

    /// The approach as seen from a missile that leaves the ship with this velocity.
    Approach fromMissile(Vector velocity) const
    {
        return {approach.offset, approach.velocity - velocity,
                approach.reach - Ship::radius + Missile::radius};
    }

    /// Roughly how long until it hits the ship, if that is within the horizon; otherwise the horizon.
    int ticksToImpact(int horizon) const;
};

/// Fills `contacts` with at most `limit`, nearest first, so that a swarm costs little more than a few.
void scan(const Mix& mix, const Ship& ship, int limit, std::vector<Contact>& contacts);

/// Marks the first contact in the path of each missile in flight.
void markTargeted(const Mix& mix, const Ship& ship, std::vector<Contact>& contacts);

/// How far the ship turns in one tick, as a raw Angle.
inline int turnStep(const Rules& rules)
{
    return Angle::degrees(rules.turnRate, ticksPerSecond).raw();
}

} // namespace quarters::asteroids
