// The shot of a saucer or of a level's thing. It breaks rocks too, for nobody's points, and can be shot down.
#pragma once

#include "gamecore/games/asteroids/Projectile.h"

namespace quarters::asteroids {

class SaucerMissile : public Projectile {
public:
    static constexpr std::string_view kind = "SaucerMissile";
    static constexpr Fixed speed = perTick(270);
    static constexpr int usualTicks = 2 * ticksPerSecond;

    SaucerMissile(Vector position, Angle heading, int ticks = usualTicks)
        : Projectile(position, heading.times(speed), ticks, Color::Red)
    {
    }

    void hitBy(const Asteroid& /*rock*/, Stage& /*stage*/) { leave(); }
    void hitBy(const Missile& /*missile*/, Stage& /*stage*/) { leave(); }
    void hitBy(const Ship& /*ship*/, Stage& /*stage*/) { leave(); }
};

} // namespace quarters::asteroids
