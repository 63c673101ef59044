// What a computer player sees from the ship: the nearest things, and how they move.
#pragma once

#include "gamecore/games/asteroids/Asteroids.h"

namespace quarters::asteroids {

struct Contact {
    /// A level's thing that is worth shooting counts as a rock, and a hazard is one that is not.
    enum class Kind : std::uint8_t { Rock, Saucer, Shot, Hazard };

    Approach approach; ///< It is measured from the ship.
    Kind kind = Kind::Rock;
    bool isTargeted = false; ///< A missile is on its way to it.
    bool isTough = false;    ///< One more hit will not destroy it.
    bool isHarmless = false;

    bool canBeShot() const { return kind == Kind::Rock || kind == Kind::Saucer; }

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
void scan(const Asteroids& game, const Ship& ship, int limit, std::vector<Contact>& contacts);

/// Marks the first contact in the path of each missile in flight.
void markTargeted(const Mix& mix, const Ship& ship, std::vector<Contact>& contacts);

/// The first of the level's things that a missile would hit on that way from the ship, which is in pixels.
const logic::Kind* thingInLine(const Asteroids& game, const Ship& ship, Vector way);
/// Whether a shot would now destroy something that loses the game.
bool mustHoldFire(const Asteroids& game, const Ship& ship);

struct Course {
    int turn = 0; ///< −1, 0 or 1.
    bool thrust = false;
};

/// How far the ship turns in one tick, as a raw Angle.
inline int turnStep(const Rules& rules)
{
    return Angle::degrees(rules.turnRate, ticksPerSecond).raw();
}

} // namespace quarters::asteroids
