// The ship's shot. It is spent on the first thing that it hits.
#pragma once

#include "gamecore/games/asteroids/Projectile.h"
#include "gamecore/games/asteroids/ShipMaker.h"

namespace quarters::asteroids {

class Missile : public Projectile {
public:
    static constexpr std::string_view kind = "Missile";

    using Projectile::Projectile;

    void hitBy(const Asteroid& /*rock*/, Stage& /*stage*/) { leave(); }
    void hitBy(const Saucer& /*saucer*/, Stage& /*stage*/) { leave(); }
    void hitBy(const SaucerMissile& /*missile*/, Stage& /*stage*/) { leave(); }

    void meet(const ShipMaker& maker)
    {
        if (maker.isOutOfTime())
            leave();
    }
};

} // namespace quarters::asteroids
