// What a computer player sees from the ship: the nearest things, and how they move.
#pragma once

#include "gamecore/games/asteroids/Coins.h"

namespace quarters::asteroids {

struct Contact {
    enum class Kind : std::uint8_t { Rock, Saucer, Shot };

    Approach approach; ///< From the ship.
    Kind kind = Kind::Rock;
    bool isDoomed = false; ///< A missile is on its way to it.

    /// The same, for a missile that leaves the ship with this velocity.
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

/// Marks for each missile aloft the first contact in its path.
void markDoomed(const Mix& mix, const Ship& ship, std::vector<Contact>& contacts);

} // namespace quarters::asteroids
